// What a line of a program's output says, as far as words can tell.
//
// One line is kept at four levels of detail, so that lines can be compared without being
// understood:
//
//     text      Player 2 (O) wins in 6 moves!
//     tokens    @2 o wins in 6 moves
//     shape     @ wins in # moves
//     form      player wins in moves
//
// The token `@2` is the player with the number 2, and is thereby told from the cell or the count 2.
// The shape is the same whoever has won, but still shows that somebody is named. The form is the
// same even if nobody is: "Winner: X" and "Winner: -" have one form and two shapes.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// What we type when a program asks for names.
constexpr std::array<std::string_view, 2> PLAYER_NAMES = {"Ann", "Bob"};

/// Words and numbers in lower case. `Player 1`, `player one` and `P1` all become `@1`.
using Tokens = std::vector<std::string>;

Tokens tokensOf(std::string_view text);

enum class Topic {
    Win,
    Tie,
    Loss,
    Negation,
    Score,
    Again,
    Quit,
    Name,
    Start,
    Move,
    Computer,
    TwoPlayers,
    Farewell,
    Rival, ///< Words that are spoken to the loser.
};

/// One line, or one clause of it.
struct Phrase {
    explicit Phrase(std::string_view line);

    std::string text;
    Tokens tokens;

    /// Each symbol that could be a mark, such as an emoji or a `*` by itself.
    Tokens symbols;

    /// The words alone. Marks, names and numbers are left out, so that the prompts of two turns
    /// have the same form and the rows of most boards have none.
    std::string form;

    /// The form, with `@` where a player is named and `#` for a number.
    std::string shape;

    bool mentions(Topic topic) const { return (topics >> static_cast<unsigned>(topic) & 1U) != 0; }
    bool names(const Tokens& labels) const;

    /// True if it names a player, by a mark, a number or one of PLAYER_NAMES.
    bool hasPlayer() const { return shape.find('@') != std::string::npos; }

    /// True if it has a number that is not a player's.
    bool hasNumber() const { return shape.find('#') != std::string::npos; }

    /// True if `word` stands between spaces or punctuation. The 1 of `1-9` does not.
    bool hasWord(std::string_view word) const;

    /// A tie word outranks a win word, as in "No winner: a tie".
    bool speaksOfTie() const;
    bool speaksOfWin() const;

    /// It counts wins or ties, as "X wins: 2" does, and so claims neither.
    bool isTally() const;

    bool claimsTie() const { return speaksOfTie() && !isTally(); }
    bool claimsWin() const { return speaksOfWin() && !isTally(); }
    bool claimsResult() const { return claimsTie() || claimsWin(); }

private:
    unsigned topics = 0;
};

using Phrases = std::vector<Phrase>;

/// The parts of a line between its stops and commas.
Phrases clausesIn(const Phrase& line);

/// The form of the last line of `reply`, by which a question is known again.
std::string promptForm(std::string_view reply);

/// True if a line of `reply` that is not in `earlier` says that somebody has won.
bool claimsNewWin(std::string_view reply, std::string_view earlier);

} // namespace ttt
