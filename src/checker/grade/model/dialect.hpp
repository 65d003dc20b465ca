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

/// How a line is cut into places, so that each cell has the same place whatever the board holds.
enum class Cut {
    Columns, ///< A place for each character.
    Bars,    ///< At the bars, for `X||O`, where an empty cell has no width.
    Spaces,  ///< At the spaces, for cells that are wider when they are empty.
    Widths,  ///< As on a screen, where an emoji takes two columns.
};

/// In a layout: a symbol that has not been seen yet, or that is not always the same.
constexpr char32_t UNKNOWN_SYMBOL = 0;

/// Where and how a program draws its nine cells. The first row may be on any line.
struct BoardLayout {
    Cut cut = Cut::Columns;
    std::array<std::size_t, ROWS> lines{}; ///< Counted from the first row.
    std::array<std::size_t, COLS> columns{};

    /// Of whoever types first, and of the other. A coin may swap them.
    std::array<char32_t, 2> marks{};
    std::array<char32_t, CELLS> blanks{}; ///< What each cell shows while it is empty.

    /// What every row has from its first cell to its last. For `X | 2 | O`, that is the spaces and
    /// the bars, with UNKNOWN_SYMBOL for the cells.
    std::u32string frame;

    bool operator==(const BoardLayout&) const = default;
};

/// What it prints in an ordinary turn, so that anything else stands out.
struct Habits {
    std::set<std::string> texts;   ///< Its lines as they are printed.
    std::set<std::string> forms;   ///< The same lines without what varies from turn to turn.
    std::set<std::string> prompts; ///< How it asks for a move.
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
