// What a program prints in an ordinary turn, so that anything else stands out.
#pragma once

#include "grade/drive/discovery.hpp"

#include <set>

namespace ttt {

/// One screen, read against the program's habits.
struct Reading {
    bool showsBoard = false;
    bool asksForMove = false;  ///< It ends in a prompt that ordinary turns end in.
    bool allSeenBefore = true; ///< Not only the wording of each line, but its very text.
    Phrases lines;             ///< All that have tokens and are no part of the board.
    Phrases news;              ///< Those that ordinary turns do not have.

    bool claimsResult() const;
};

class Habits {
public:
    /// Plays the probe games, and one move on a taken cell.
    Habits(const Candidate& candidate, const Protocol& protocol);

    Reading read(const Screen& screen, const Board& board,
                 const std::optional<BoardLayout>& layout) const;

    /// True if it usually draws the board after so many moves.
    bool drawsAfter(std::size_t moves) const { return drawn[moves % 2]; }

    /// True if it printed the same text in different positions at every turn.
    bool neverDraws() const { return textNeverVaries; }

    /// True if these are the words with which it refuses a taken cell.
    bool isRefusal(const Reading& reading) const;

    /// True if the screen has lines enough that look like a board's rows.
    bool hasBoardRows(const Screen& screen) const;
    bool isBoardRow(const std::string& line) const;

private:
    void learn(const Sitting& sitting, const TicTacToe& game,
               const std::optional<BoardLayout>& layout);
    void learnRows(const Screen& screen, const Board& board, const BoardLayout& layout);

    std::set<std::string> kinds;
    std::set<std::string> texts;
    std::set<std::string> prompts;
    std::set<std::string> rowForms = {""};
    std::string refusal;
    std::array<bool, 2> drawn{};
    bool rowsCanBeBlank = false;
    bool textNeverVaries = false;
};

/// True if a later board holds all the moves so far, which proves that the game went on.
bool isShownToGoOn(const Sitting& sitting, const TicTacToe& game, std::size_t move,
                   const std::optional<BoardLayout>& layout);

/// The layout, with its marks the way round that this game has them: some programs toss a coin.
std::optional<BoardLayout> layoutIn(const Sitting& sitting, const TicTacToe& game,
                                    const Protocol& protocol);

} // namespace ttt
