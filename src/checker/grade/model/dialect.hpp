// How one program is played and read.
#pragma once

#include "grade/model/convention.hpp"

#include <set>

namespace ttt {

/// Something asked at every move besides the cell, such as the mark or "Are you sure?".
struct Question {
    std::string form;                   ///< Of its prompt; see Phrase.
    std::array<std::string, 2> answers; ///< The first and the second player's.
    bool beforeCell = false;
};

/// How a line is cut into places. Where an empty cell has no width, its columns shift. Under
/// Widths, an emoji takes two columns, as it does on a screen.
enum class Cut { Columns, Bars, Spaces, Widths };

/// Where and how a program draws its nine cells. The first row may be on any line.
struct BoardLayout {
    Cut cut = Cut::Columns;
    std::array<std::size_t, ROWS> lines{}; ///< Counted from the first row.
    std::array<std::size_t, COLS> columns{};

    /// Of whoever types first, and of the other. A coin may swap them.
    std::array<char32_t, 2> marks{};
    std::array<char32_t, CELLS> blanks{};

    /// What every row has from its first cell to its last; 0 where rows differ.
    std::u32string frame;

    bool operator==(const BoardLayout&) const = default;
};

/// What it prints in an ordinary turn, so that anything else stands out.
struct Habits {
    std::set<std::string> texts;
    std::set<std::string> forms;
    std::set<std::string> prompts;
};

enum class Opponent { Person, Computer };

/// The names that --opponent takes.
constexpr std::array<std::string_view, 2> OPPONENT_NAMES = {"person", "computer"};

struct Dialect {
    Lines opening; ///< Typed before the game.
    std::optional<Question> question;
    Convention convention;
    std::optional<BoardLayout> layout; ///< None if its moves were recognised by its wins alone.
    Opponent opponent = Opponent::Person;
    Habits habits;
};

} // namespace ttt
