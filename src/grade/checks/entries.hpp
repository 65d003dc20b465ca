// A game without bad entries, to hold a game with one against.
#pragma once

#include "grade/checks/finding.hpp"
#include "grade/model/bad_entries.hpp"
#include "grade/read/turn.hpp"

namespace ttt {

class CleanGame {
public:
    CleanGame(const Candidate& candidate, const Protocol& rules, const Habits& usual,
              const TicTacToe& planned);

    const TicTacToe& plan() const { return game; }
    bool hung() const { return clean.timedOut(); }

    bool readsSingleKeys() const { return singleKeys; }

    /// How many moves the program follows. Only so many can be compared.
    std::size_t length() const { return turns.size() - 1; }

    /// How many lines are typed before this move, counted from 0.
    std::size_t linesBefore(std::size_t move) const { return clean.linesUpTo(move); }

    /// The first move, counted from 1, after which `other` is not where this game was.
    std::optional<std::size_t> firstDeviation(const Sitting& other) const;

    /// What went wrong in a sitting that deviated. `refusedAt` lines had been typed when the bad
    /// entry was complete, and `description` names that entry.
    Findings explain(const Sitting& other, const BadEntry& bad, const std::string& description,
                     std::size_t refusedAt) const;

    /// What the boards show the bad entry to have done, or nothing.
    std::string visibleHarm(const Sitting& other, const BadEntry& bad, std::size_t refusedAt) const;

    /// True if `refusal` asks for the bad field again, rather than going on to the other.
    bool asksForFieldAgain(const BadEntry& bad, std::string_view refusal) const;

private:
    Board boardAfter(std::size_t moves) const;
    bool isOfferedToQuit(const BadEntry& bad) const;
    bool asksAQuestion(const Screen& refusal) const;
    std::string harmOnBoard(const Screen& screen, const BadEntry& bad, bool afterRetry) const;

    const Protocol& protocol;
    const Habits& habits;
    Limits limits;
    TicTacToe game;
    Sitting clean;
    bool singleKeys = clean.readsSingleKeys();
    std::optional<BoardLayout> layout;
    std::vector<Reading> turns;
};

} // namespace ttt
