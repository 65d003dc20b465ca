#include "grade/checks/rules.hpp"

#include "grade/checks/phrasing.hpp"
#include "grade/checks/winner.hpp"
#include "grade/model/suite.hpp"
#include "io/text.hpp"

#include <map>

namespace ttt {
namespace {

using End = Observation::End;

constexpr std::string_view TRY_EXPECT = "; --expect compares exact text";
constexpr std::string_view LOST_TRACK =
    "the program's answers could not be followed; --before and --convention say what to type";

/// One thing that a check must see, such as one line won by one player. A game that went wrong
/// sooner says nothing about it, unless every game did.
struct Requirement {
    bool met = false;
    Findings own;
    Findings obstacles;

    Findings result() const { return met || own.status() != Status::Pass ? own : obstacles; }
};

/// The winner and the lines held, which is the same for all games that test the same thing.
std::pair<Mark, unsigned> winningLines(const TicTacToe& game) {
    const Mark winner = game.winner().value_or(Mark::X);
    unsigned lines = 0;
    for (const Line& line : LINES) {
        lines = lines * 2 + (holdsLine(game.board(), line, winner) ? 1 : 0);
    }
    return {winner, lines};
}

std::string afterMoves(std::size_t moves) {
    return "after " + std::to_string(moves) + (moves == 1 ? " move" : " moves");
}

class Referee {
public:
    Referee(const Games& played, const Protocol& rules, const Limits& allowed)
        : games(played), protocol(rules), limits(allowed), announcements(played.seen) {
        for (const Observation& seen : games.seen) {
            judge(seen);
        }
    }

    Findings wins() const {
        constexpr std::size_t LINES_FOR_BOTH = 2 * LINES.size();
        return summed(earlyWins, LINES_FOR_BOTH);
    }

    /// A line that is never a win is the fault of `wins`, and is not counted twice.
    Findings lastMoveWin() const {
        unsigned missed = 0;
        for (const auto& [key, requirement] : earlyWins) {
            missed |= key.first == Mark::X && !requirement.met ? key.second : 0;
        }
        Requirement all;
        for (const auto& [key, requirement] : lateWins) {
            const bool fair = (key.second & missed) == 0;
            all.met |= requirement.met;
            (fair ? all.own : all.obstacles).add(requirement.own);
            all.obstacles.add(requirement.obstacles);
        }
        return all.result();
    }

    Findings ties() const {
        constexpr std::size_t TIED_BOARDS = 16;
        return summed(tiedBoards, TIED_BOARDS);
    }

    Findings noEarlyEnd() const {
        Findings findings = earlyEnds;
        if (!games.allTriplesPlayed) {
            findings.doubt(cutShort());
        }
        return findings;
    }

    Findings winnerNamed() const { return checkWinnerNamed(calledWins, protocol.convention); }

    Findings boardShown(const Habits& habits) const {
        Findings findings = missingBoards;
        const Observation& any = games.seen.front();
        if (!protocol.layout && habits.neverDraws()) {
            findings.fail("the board is not shown between moves", any.last.evidence);
        } else if (!protocol.layout) {
            findings.doubt(std::string("no board could be read in the output").append(TRY_EXPECT),
                           any.last.evidence);
        }
        return findings;
    }

private:
    static std::string cutShort() {
        return "games were left out after one timed out; --timeout gives them longer";
    }

    template <typename Key>
    static Findings summed(const std::map<Key, Requirement>& requirements, std::size_t wanted) {
        Findings findings;
        for (const auto& [key, requirement] : requirements) {
            findings.add(requirement.result());
        }
        if (requirements.size() < wanted) {
            findings.doubt(cutShort());
        }
        return findings;
    }

    Requirement& requirementFor(const TicTacToe& game) {
        if (game.checkDraw()) {
            return tiedBoards[boardCode(game.board())];
        }
        return (game.moves().size() == CELLS ? lateWins : earlyWins)[winningLines(game)];
    }

    std::string howItBroke(const Observation& seen) const {
        return "the program " + seen.ending.value_or(Ending{}).describe(limits);
    }

    void judge(const Observation& seen) {
        Requirement& requirement = requirementFor(seen.game);
        const Moment* falseResult = firstFalseResult(seen);
        if (seen.boardMissing &&
            (falseResult == nullptr || seen.boardMissing->move < falseResult->move)) {
            const std::size_t move = seen.boardMissing->move;
            missingBoards.fail(move == 0 ? "no board is shown before the first move"
                                         : "the current board is not shown " + afterMoves(move),
                               seen.boardMissing->evidence);
        }
        const bool whole =
            seen.reachedTheEnd() && seen.end != End::Refused && seen.end != End::Unclear;
        if (falseResult == nullptr && (whole || stoppedAsTied(seen))) {
            judgeResult(seen, requirement);
            return;
        }
        const Findings trouble = whatWentWrong(seen, falseResult);
        // A doubt about the last move says nothing against the moves before it.
        if (!seen.reachedTheEnd() || trouble.status() == Status::Fail) {
            earlyEnds.add(trouble);
        }
        const Phrases& news = falseResult != nullptr ? falseResult->news : seen.last.news;
        const bool tieCalledEarly = seen.game.checkDraw() && trouble.status() == Status::Fail &&
                                    announcements.soundsLikeTie(news);
        requirement.met |= tieCalledEarly;
        requirement.obstacles.add(trouble);
    }

    /// A result that it announced in mid-game, before asking for another move.
    const Moment* firstFalseResult(const Observation& seen) const {
        const auto remark = std::ranges::find_if(seen.remarks, [&](const Moment& moment) {
            return announcements.endsGame(moment.news, true) &&
                   canStillBeWon(positionAfter(seen.game, moment.move));
        });
        return remark == seen.remarks.end() ? nullptr : &*remark;
    }

    Findings whatWentWrong(const Observation& seen, const Moment* falseResult) const {
        const Moment& moment = falseResult != nullptr ? *falseResult : seen.last;
        const std::string when = afterMoves(moment.move);
        const bool exited = seen.ending && !seen.timedOut();
        const bool stopped =
            seen.end == End::Stopped && (exited || announcements.endsGame(moment.news, false));
        Findings findings;
        if (falseResult != nullptr || stopped) {
            std::string act = "the game ends ";
            if (announcements.soundsLikeTie(moment.news)) {
                act = "a tie is called ";
            } else if (std::ranges::any_of(moment.news, &Phrase::claimsWin)) {
                act = "a win is called ";
            }
            findings.fail(act + when + ", when nobody has a line and somebody can still win",
                          moment.evidence);
        } else if (seen.end == End::Broke) {
            findings.fail(howItBroke(seen) + ' ' + when + " of a legal game", moment.evidence);
        } else if (seen.end == End::Refused) {
            findings.fail("the free cell " +
                              cellName(protocol.convention, seen.game.moves()[moment.move - 1]) +
                              " is refused, so the game cannot go on",
                          moment.evidence);
        } else {
            findings.doubt(when + ' ' + std::string(LOST_TRACK), moment.evidence);
        }
        return findings;
    }

    void judgeResult(const Observation& seen, Requirement& requirement) {
        const bool tied = seen.game.checkDraw();
        const auto fail = [&](const std::string& what) {
            requirement.own.fail(describeResult(seen, protocol.convention) + ", but " + what,
                                 seen.last.evidence);
        };
        if (seen.end == End::PlaysOn) {
            fail(tied ? "the program asks for another move" : "the game goes on");
            return;
        }
        if (seen.end == End::Broke) {
            fail(howItBroke(seen));
            return;
        }
        const Call call = tied ? announcements.callOfTie(seen) : announcements.callOfWin(seen);
        const Call right = tied ? Call::Tie : Call::Win;
        const auto credit = call == Call::Unclear ? creditIn(seen.last.news, right) : std::nullopt;
        if (call == right || credit) {
            requirement.met = true;
        } else if (call == Call::Both) {
            fail("the program calls both a win and a tie");
        } else if (call == Call::Silence) {
            fail(tied ? "no tie is announced" : "no win is announced");
        } else if (call != Call::Unclear) {
            fail(tied ? "the program calls it a win" : "the program calls it a tie");
        } else {
            requirement.own.doubt(
                std::string("the game ends, but its words do not tell a win from a tie")
                    .append(TRY_EXPECT),
                seen.last.evidence);
        }
        if (!tied && credit) {
            calledWins.push_back({&seen, {*credit}});
        } else if (!tied && (call == Call::Win || call == Call::Both)) {
            calledWins.push_back({&seen, announcements.resultIn(seen.last.news)});
        }
    }

    const Games& games;
    const Protocol& protocol;
    const Limits& limits;
    Announcements announcements;
    std::map<std::pair<Mark, unsigned>, Requirement> earlyWins;
    std::map<std::pair<Mark, unsigned>, Requirement> lateWins;
    std::map<std::size_t, Requirement> tiedBoards;
    Findings earlyEnds;
    Findings missingBoards;
    std::vector<CalledWin> calledWins;
};

} // namespace

std::vector<Check> ruleChecks(const Games& games, const Protocol& protocol, const Habits& habits,
                              const Limits& limits) {
    const Referee referee(games, protocol, limits);
    return {referee.wins().toCheck("wins"),
            referee.lastMoveWin().toCheck("last-move-win"),
            referee.ties().toCheck("ties"),
            referee.noEarlyEnd().toCheck("no-early-end"),
            referee.winnerNamed().toCheck("winner-named"),
            referee.boardShown(habits).toCheck("board-shown")};
}

std::vector<std::string> notesOn(const Games& games, const Protocol& protocol) {
    std::vector<std::string> notes;
    const auto noteIf = [&](const char* note, const auto& applies) {
        if (std::ranges::any_of(games.seen, [&](auto& seen) {
                return seen.end == End::Stopped && applies(seen);
            })) {
            notes.emplace_back(note);
        }
    };
    if (!protocol.routine.before.empty()) {
        notes.push_back("typed before each game: \"" + joined(protocol.routine.before, "\", \"") +
                        '"');
    }
    if (const auto& question = protocol.routine.question) {
        notes.push_back("typed with each player's moves: \"" + joined(question->answers, "\", \"") +
                        '"');
    }
    noteIf("O moves first",
           [](const Observation& seen) { return playerName(seen, Mark::X) == "O"; });
    noteIf("waits after the game, as if to play again",
           [](const Observation& seen) { return seen.reachedTheEnd() && !seen.ending; });
    noteIf("shows the final board twice",
           [](const Observation& seen) { return seen.reachedTheEnd() && seen.boardDoubled; });
    noteIf("calls a tie once nobody can win", [](const Observation& seen) {
        return !seen.reachedTheEnd() && stoppedAsTied(seen) &&
               std::ranges::none_of(seen.last.news, &Phrase::claimsWin);
    });
    noteIf("crashes or hangs after announcing the result",
           [](const Observation& seen) { return seen.ending && !seen.ending->exited(); });
    return notes;
}

} // namespace ttt
