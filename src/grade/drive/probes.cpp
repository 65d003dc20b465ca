#include "grade/drive/probes.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

constexpr std::size_t PROBE_MOVES = CELLS - 1;
constexpr std::size_t ENOUGH_BOARDS = 4;
constexpr std::size_t ENOUGH_MARKS = 1 + 2 + 3 + 4;

/// Wrong guesses make many programs flood; this much is more than a game needs.
constexpr std::size_t PROBE_OUTPUT_BYTES = 1 << 17;

bool flooded(const Sitting& sitting) {
    return sitting.ending().value_or(Ending{}).flooded();
}

std::vector<Sample> samplesOf(const Sitting& sitting, const TicTacToe& game) {
    std::vector<Sample> samples;
    for (std::size_t move = 1; move <= sitting.stepsMade(); ++move) {
        if (sitting.waitedAfter(move) || !flooded(sitting)) {
            samples.push_back({&sitting.screens()[move], positionAfter(game, move).board()});
        }
    }
    return samples;
}

Protocol protocolOf(const Routine& routine, Convention convention, const LayoutFit& fit) {
    convention.symmetry = fit.symmetry;
    return {routine, convention, fit.layout};
}

} // namespace

Prober::Prober(Candidate original) : candidate(std::move(original)) {
    candidate.limits.outputBytes = std::min(candidate.limits.outputBytes, PROBE_OUTPUT_BYTES);
}

std::optional<Opening> Prober::answered(const Opening& opening, const std::string& answer) {
    Routine routine = opening.routine;
    routine.before.push_back(answer);
    sittings.clear();
    if (!isWorthTyping(opening.reply, answer) || !sit(routine, {}, {}).isWaiting()) {
        return std::nullopt;
    }
    return Opening{routine, sittings.back().replyTo(routine.before.size())};
}

std::optional<Protocol> Prober::byBoards(const Opening& opening, const Conventions& conventions,
                                         std::size_t probe) {
    const Routine& routine = opening.routine;
    for (const Convention& convention : conventions) {
        if (!isWorthTyping(opening.reply, convention.move(probes[probe].moves()[0]).front())) {
            continue;
        }
        const LayoutFit fit = fitTo(routine, convention, probe);
        if (fit.marks < ENOUGH_MARKS) {
            continue;
        }
        if (isConvincing(fit)) {
            return protocolOf(routine, convention, fit);
        }
        // Either the program went wrong in this game, or the fit is chance, as among large letters
        // made of small ones. Then its boards are better left unread.
        if (const LayoutFit other = fitTo(routine, convention, 1 - probe); isConvincing(other)) {
            return protocolOf(routine, convention, other);
        }
        if (auto found = byWins(opening, {convention})) {
            return found;
        }
        // If the first boards do not fit, the opening has taken a move or left a question.
        if (fit.leadingSamples >= ENOUGH_BOARDS) {
            return protocolOf(routine, convention, fit);
        }
    }
    return std::nullopt;
}

std::optional<Protocol> Prober::byQuestions(const Opening& opening,
                                            const Conventions& conventions) {
    const std::array<std::string, 2> answerPairs[] = {
        {"X", "O"}, {"x", "o"}, {"1", "2"}, {"y", "y"}};
    const auto tryAt = [&](const std::string& reply, bool beforeCell,
                           const Convention& convention) -> std::optional<Protocol> {
        const std::string form = promptForm(reply);
        for (const auto& answers : answerPairs) {
            if (form.empty() || !isWorthTyping(reply, answers[0])) {
                continue;
            }
            const Routine routine{opening.routine.before, Question{form, answers, beforeCell}};
            if (const LayoutFit fit = fitTo(routine, convention, 0);
                isConvincing(fit) && sittings.back().questionsAnswered() >= ENOUGH_BOARDS) {
                // If nonsense does as well, it is no question: the program loses an entry.
                const Routine nonsense{routine.before, Question{form, {"z", "z"}, beforeCell}};
                return isConvincing(fitTo(nonsense, convention, 0))
                           ? std::nullopt
                           : std::optional(protocolOf(routine, convention, fit));
            }
        }
        return std::nullopt;
    };
    for (const Convention& convention : conventions) {
        if (auto found = tryAt(opening.reply, true, convention); found || givenUp()) {
            return found;
        }
        sittings.clear();
        const Sitting& first =
            sit(opening.routine, positionAfter(probes[0], 1).moves(), convention);
        const std::string reply = first.isWaiting() ? first.replyTo(first.typed().size()) : "";
        if (promptForm(reply) != promptForm(opening.reply)) {
            if (auto found = tryAt(reply, false, convention)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::optional<Protocol> Prober::byFinalBoards(const Opening& opening,
                                              const Conventions& conventions) {
    for (const Convention& convention : conventions) {
        sittings.clear();
        std::vector<Sample> samples;
        for (const TicTacToe& probe : probes) {
            if (!givenUp() &&
                sit(opening.routine, probe.moves(), convention).stepsMade() == CELLS) {
                samples.push_back({&sittings.back().screens().back(), probe.board()});
            }
        }
        if (const LayoutFit fit = fitLayout(samples, convention.symmetry);
            fit.samples == probes.size()) {
            return protocolOf(opening.routine, convention, fit);
        }
    }
    return std::nullopt;
}

std::optional<Protocol> Prober::byWins(const Opening& opening, const Conventions& conventions) {
    constexpr std::size_t SHORTEST_WIN = 5;
    const auto endsInFive = [&](const TicTacToe& game, const Convention& convention) {
        sittings.clear();
        const Sitting& sitting = sit(opening.routine, game.moves(), convention);
        if (sitting.stepsMade() < SHORTEST_WIN) {
            return false;
        }
        const Lines& earlier = sitting.screens()[SHORTEST_WIN - 2].lines();
        const auto isNews = [&](const std::string& line) {
            return Phrase(line).claimsWin() && !isOneOf(line, earlier);
        };
        return (sitting.ending() && sitting.ending()->exited()) ||
               std::ranges::any_of(sitting.screens().back().lines(), isNews);
    };
    Series wins = shortestWins();
    std::erase_if(wins, [](const TicTacToe& game) { return game.winner() != Mark::X; });
    std::optional<Protocol> best;
    std::size_t bestCount = wins.size() / 2;
    for (const Convention& convention : conventions) {
        if (givenUp() || endsInFive(positionAfter(probes[0], SHORTEST_WIN), convention) ||
            !sittings.back().isWaiting()) {
            continue;
        }
        std::size_t count = 0;
        for (const TicTacToe& game : wins) {
            count += !givenUp() && endsInFive(game, convention) ? 1 : 0;
        }
        if (count > bestCount) {
            best = Protocol{opening.routine, convention, std::nullopt};
            bestCount = count;
        }
    }
    return best;
}

std::optional<Protocol> Prober::byShortGames(const Opening& opening,
                                             const Conventions& conventions) {
    std::optional<Protocol> best;
    std::size_t bestMarks = 0;
    for (const Convention& convention : conventions) {
        sittings.clear();
        std::vector<Sample> samples;
        for (int first = 0; first < CELLS && !givenUp(); ++first) {
            TicTacToe game;
            for (const int offset : {0, 1, 5}) {
                game.play(Cell::fromIndex((first + offset) % CELLS));
            }
            const Sitting& sitting = sit(opening.routine, game.moves(), convention);
            if (sitting.stepsMade() == 0 || flooded(sitting)) {
                break;
            }
            samples.push_back(samplesOf(sitting, game).back());
        }
        if (samples.size() == CELLS) {
            if (const LayoutFit fit = fitLayout(samples, convention.symmetry);
                (fit.samples == CELLS || fit.marks >= ENOUGH_MARKS) && fit.marks > bestMarks) {
                best = protocolOf(opening.routine, convention, fit);
                bestMarks = fit.marks;
            }
        }
    }
    return best;
}

const Sitting& Prober::sit(const Routine& routine, const CellList& moves,
                           const Convention& convention) {
    Sitting& sitting = sittings.emplace_back(candidate, routine);
    sitting.play(moves, convention);
    const Lines& typed = sitting.typed();
    if (sitting.timedOut()) {
        hangs.push_back(sitting.evidenceAt(typed.size()));
    } else if (flooded(sitting) && !typed.empty() && !routine.question) {
        floods.emplace(sitting.replyTo(typed.size() - 1), typed.back());
    }
    return sitting;
}

/// A flood is slow, and the same line after the same words would bring another.
bool Prober::isWorthTyping(const std::string& reply, const std::string& line) const {
    return !givenUp() && (trimmed(reply).empty() || !floods.contains({reply, line}));
}

LayoutFit Prober::fitTo(const Routine& routine, const Convention& convention, std::size_t probe) {
    sittings.clear();
    const TicTacToe game = positionAfter(probes[probe], PROBE_MOVES);
    return fitLayout(samplesOf(sit(routine, game.moves(), convention), game), convention.symmetry);
}

/// True if the last fit explains all that was played, or most of a game, or every other turn.
bool Prober::isConvincing(const LayoutFit& fit) const {
    const bool everyOther = fit.samples == PROBE_MOVES / 2 &&
                            (fit.marks == 1 + 3 + 5 + 7 || fit.marks == 2 + 4 + 6 + 8);
    const Sitting& sitting = sittings.back();
    // A program that stops, or crashes, need not draw the move at which it does.
    const std::size_t played = sitting.stepsMade() - (sitting.isWaiting() ? 0 : 1);
    return fit.marks >= ENOUGH_MARKS &&
           (everyOther || fit.samples >= std::min(PROBE_MOVES - 1, played));
}

} // namespace ttt
