// Trial games that tell whether a program takes moves in a given way.
#pragma once

#include "grade/drive/runner.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/layout_fit.hpp"

#include <deque>
#include <set>

namespace ttt {

/// A way to start the program, and what it said last.
struct Opening {
    Routine routine;
    std::string reply;
};

/// Each `by` method gives a protocol if one of the conventions is seen to work.
class Prober {
public:
    using Conventions = std::vector<Convention>;

    explicit Prober(Candidate original);

    /// The opening with one more answer, unless that stops the program.
    std::optional<Opening> answered(const Opening& opening, const std::string& answer);

    /// The usual way: nine places on the screen follow the moves of one of the probe games.
    std::optional<Protocol> byBoards(const Opening& opening, const Conventions& conventions,
                                     std::size_t probe);

    /// For a program that asks one more thing at every move.
    std::optional<Protocol> byQuestions(const Opening& opening, const Conventions& conventions);

    /// For a program that draws the board only when it is full.
    std::optional<Protocol> byFinalBoards(const Opening& opening, const Conventions& conventions);

    /// For a program whose boards cannot be read: most lines must end the game at once, when a
    /// game without a line goes on.
    std::optional<Protocol> byWins(const Opening& opening, const Conventions& conventions);

    /// For a program that stops within three moves or draws a cell wrongly: many short games must
    /// be drawn rightly to their last move.
    std::optional<Protocol> byShortGames(const Opening& opening, const Conventions& conventions);

    /// The program has hung too often to be tried again.
    bool givenUp() const { return hangs.size() >= MAX_HANGS; }

    /// Only once it has hung.
    const Evidence& firstHang() const { return hangs.front(); }

private:
    static constexpr std::size_t MAX_HANGS = 2;

    /// The reference is valid until `sittings` is cleared.
    const Sitting& sit(const Routine& routine, const CellList& moves, const Convention& convention);

    bool isWorthTyping(const std::string& reply, const std::string& line) const;
    LayoutFit fitTo(const Routine& routine, const Convention& convention, std::size_t probe);
    bool isConvincing(const LayoutFit& fit) const;

    Candidate candidate;
    Series probes = probeGames();
    std::deque<Sitting> sittings;
    std::vector<Evidence> hangs;
    std::set<std::pair<std::string, std::string>> floods; ///< A reply, and the line typed next.
};

} // namespace ttt
