// The checks on wins, ties and the board.
#include "base/text.hpp"
#include "grade/model/suite.hpp"
#include "grade/rule/faults.hpp"
#include "grade/rule/rulings.hpp"
#include "result/graded.hpp"

#include <map>
#include <set>

namespace ttt {
namespace {

using End = Observation::End;

/// One thing that a check must see, such as one line won by one player. A game that went wrong
/// sooner says nothing about it, unless every game did.
class Requirement {
public:
    void add(const GameRuling& ruling) {
        met |=
            ruling.calledEarlyTie || (ruling.onResult && ruling.finding.status() == Status::Pass);
        (ruling.onResult ? own : obstacles).add(ruling.finding);
    }

    Finding result() const { return met || own.status() != Status::Pass ? own : obstacles; }
    bool works() const { return met && own.status() == Status::Pass; }
    bool fails() const { return own.status() == Status::Fail; }
    bool isBlocked() const { return !met && !fails() && obstacles.status() == Status::Fail; }

private:
    bool met = false;
    Finding own;
    Finding obstacles;
};

bool isWonOnLastMove(const TicTacToe& game) {
    return game.winner() && game.moves().size() == CELLS;
}

/// In words that we know, or in others.
bool isFalseWin(const GameRuling& ruling) {
    return ruling.finding.cause == Cause::FalseWin || ruling.finding.cause == Cause::EarlyEnd;
}

/// True if a false win came at a cell off the line to be won, which other moves would avoid.
bool isStoppedByChance(const GameRuling& ruling) {
    const TicTacToe& game = ruling.game->plan.game;
    const std::size_t move = ruling.finding.move;
    return isFalseWin(ruling) && move > 0 && !isOneOf(game.moves()[move - 1], winningLine(game));
}

Finding unlessCutShort(const Records& records, Finding finding) {
    if (records.cutShort) {
        finding.add({Cause::AfterHangs});
    }
    return finding;
}

using Requirements = std::map<std::size_t, Requirement>;

Finding worstOf(const Requirements& requirements) {
    Finding finding;
    for (const auto& [key, requirement] : requirements) {
        finding.add(requirement.result());
    }
    return finding;
}

/// Other games than ours might get round what blocks a pair, unless no win works at all.
Parts partsOf(const Requirements& pairs) {
    int working = 0;
    int failing = 0;
    int blocked = 0;
    for (const auto& [key, pair] : pairs) {
        working += pair.works() ? 1 : 0;
        failing += pair.fails() ? 1 : 0;
        blocked += pair.isBlocked() ? 1 : 0;
    }
    return {working, WIN_PAIRS - working - failing - (working == 0 ? blocked : 0), WIN_PAIRS};
}

} // namespace

/// A false win is the fault of `no-early-end`, unless it rules out a line or half of the wins.
Finding checkWins(const Records& records) {
    Requirements pairs;
    std::set<std::size_t> unlucky;
    for (const GameRuling& ruling : rulingsOn(records)) {
        const TicTacToe& game = ruling.game->plan.game;
        if (!game.winner() || isWonOnLastMove(game)) {
            continue;
        }
        const auto line = static_cast<std::size_t>(&winningLine(game) - LINES.data());
        const std::size_t key = line * 2 + game.moves().size() % 2;
        pairs[key].add(ruling);
        if (isStoppedByChance(ruling)) {
            unlucky.insert(key);
        }
    }
    // With no board to read, the wins that seem to work may be false ones too.
    if (records.dialect.layout && partsOf(pairs).working > WIN_PAIRS / 2) {
        std::erase_if(pairs, [&](const auto& pair) {
            return pair.second.isBlocked() && unlucky.contains(pair.first);
        });
    }
    Finding finding = unlessCutShort(records, worstOf(pairs));
    finding.parts = partsOf(pairs);
    return finding;
}

/// A false win is the fault of `no-early-end`. It costs `ties` too only if it leaves no tie at all.
Finding checkTies(const Records& records) {
    const std::vector<GameRuling> rulings = rulingsOn(records);
    const bool endsSomeTie = std::ranges::any_of(rulings, [](const GameRuling& ruling) {
        return ruling.game->plan.game.checkDraw() && ruling.onResult && !ruling.finding.cause;
    });
    const bool forgivesWins = endsSomeTie && std::ranges::any_of(rulings, isFalseWin);
    Requirements boards;
    for (const GameRuling& ruling : rulings) {
        const TicTacToe& game = ruling.game->plan.game;
        const bool calledWin = isFalseWin(ruling) || ruling.finding.cause == Cause::TieCalledWin;
        if (game.checkDraw() && !(calledWin && forgivesWins)) {
            boards[boardCode(game.board())].add(ruling);
        }
    }
    return unlessCutShort(records, worstOf(boards));
}

/// A line that is missed earlier too is the fault of `wins`, and is not counted twice.
Finding checkLastMoveWin(const Records& records) {
    std::vector<GameRuling> rulings = rulingsOn(records);
    std::vector<Line> missed;
    Finding earlier;
    for (const GameRuling& ruling : rulings) {
        const TicTacToe& game = ruling.game->plan.game;
        if (game.winner() == Mark::X && !isWonOnLastMove(game) && ruling.onResult &&
            ruling.finding.status() == Status::Fail) {
            missed.push_back(winningLine(game));
            earlier.add(ruling.finding);
        }
    }
    Requirement requirement;
    for (GameRuling& ruling : rulings) {
        const TicTacToe& game = ruling.game->plan.game;
        if (isWonOnLastMove(game)) {
            const auto held = [&](const Line& line) {
                return holdsLine(game.board(), line, Mark::X);
            };
            if (ruling.onResult && ruling.finding.status() != Status::Pass &&
                std::ranges::any_of(missed, held)) {
                ruling.onResult = false;
                ruling.finding = ruling.finding.status() == Status::Fail ? earlier : ruling.finding;
            }
            requirement.add(ruling);
        }
    }
    return unlessCutShort(records, requirement.result());
}

/// A cell that is refused ends no game, and is not charged here if it has cost `wins` already.
Finding checkNoEarlyEnd(const Records& records) {
    const Finding wins = checkWins(records);
    const bool forgivesRefusals =
        wins.cause == Cause::FreeCellRefused && wins.parts.value_or(Parts()).working > 0;
    Finding finding;
    for (const GameRuling& ruling : rulingsOn(records)) {
        if (forgivesRefusals && ruling.finding.cause == Cause::FreeCellRefused) {
            continue;
        }
        // A doubt about the last move says nothing against the moves before it.
        const Game& game = *ruling.game;
        if (!ruling.onResult &&
            (!game.reachedTheEnd() || ruling.finding.status() == Status::Fail)) {
            finding.add(ruling.finding);
        }
    }
    return unlessCutShort(records, finding);
}

Finding checkBoardShown(const Records& records) {
    const Game& first = records.games.front();
    const Moment early{2, first.steps[std::min<std::size_t>(first.movesTyped(), 2)].last};
    if (!records.dialect.layout) {
        return Finding::at(first, early,
                           records.dialect.habits.neverDraws ? Cause::BoardNeverShown
                                                             : Cause::BoardUnreadable);
    }
    Finding finding;
    for (const GameRuling& ruling : rulingsOn(records)) {
        const std::optional<Moment>& missing = ruling.game->observed.boardMissing;
        if (missing && (!ruling.falseResult || missing->move < ruling.falseResult->move)) {
            finding.add(
                Finding::at(*ruling.game, *missing,
                            missing->move == 0 ? Cause::NoFirstBoard : Cause::BoardMissing));
        }
    }
    return finding;
}

Notes notesOn(const Records& records) {
    Notes notes;
    const auto noteIf = [&](Note::Kind kind, const auto& applies) {
        if (std::ranges::any_of(records.games, [&](const Game& game) {
                return game.observed.end == End::Stopped && applies(game);
            })) {
            notes.push_back({kind});
        }
    };
    if (!records.dialect.opening.empty()) {
        notes.push_back({Note::Kind::TypedBefore, records.dialect.opening});
    }
    if (const auto& question = records.dialect.question) {
        notes.push_back({Note::Kind::TypedWithMoves, {question->answers[0], question->answers[1]}});
    }
    const bool neverTooSoon = checkNoEarlyEnd(records).status() == Status::Pass;
    noteIf(Note::Kind::OMovesFirst,
           [](const Game& game) { return letterOf(game, Mark::X) == 'O'; });
    noteIf(Note::Kind::WaitsAfterGame,
           [](const Game& game) { return game.reachedTheEnd() && !game.observed.ending; });
    noteIf(Note::Kind::FinalBoardTwice,
           [](const Game& game) { return game.reachedTheEnd() && game.observed.boardDoubled; });
    noteIf(Note::Kind::TieWhenHopeless, [&](const Game& game) {
        return neverTooSoon && !game.reachedTheEnd() && stoppedAsTied(game) &&
               std::ranges::any_of(game.observed.last.news, &Phrase::claimsTie);
    });
    noteIf(Note::Kind::BreaksAfterResult, [](const Game& game) {
        return game.observed.ending &&
               (!game.observed.ending->exited() || !game.observed.exception.empty());
    });
    return notes;
}

} // namespace ttt
