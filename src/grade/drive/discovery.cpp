#include "grade/drive/discovery.hpp"

#include "grade/drive/openings.hpp"
#include "grade/drive/probes.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

#include <map>

namespace ttt {
namespace {

// The search is bounded by counts and never by the clock, so that load cannot change its result.
constexpr std::size_t MAX_OPENINGS = 40;
constexpr std::size_t MAX_OPENINGS_FOR_RARE_WAYS = 6;
constexpr std::size_t MAX_ANSWERS = 8;

/// Tries the likeliest answers to what a program asks first, and the usual ways before the rare.
class Search {
public:
    Search(Prober& trials, const Hints& given) : prober(trials), hints(given) {}

    std::optional<Protocol> run(const Opening& first) {
        frontier.emplace(0, Lead{first, {std::string(lastLineOf(first.reply))}});
        if (auto found = walkOpenings()) {
            return found;
        }
        for (const Opening& opening : likeliest) {
            for (const auto way : {&Prober::byFinalBoards, &Prober::byWins, &Prober::byQuestions}) {
                if (auto found = (prober.*way)(opening, common)) {
                    return found;
                }
            }
        }
        for (const Opening& opening : likeliest) {
            if (auto found = prober.byShortGames(opening, common)) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    struct Lead {
        Opening opening;
        Lines prompts; ///< The one before each answer, and the one after the last.

        /// True if an answer was typed at what looks like the move prompt.
        bool mayHoldAMove() const {
            const std::string form = promptForm(prompts.back());
            return !form.empty() && std::ranges::count(prompts, form, promptForm) > 1;
        }
    };

    std::optional<Protocol> walkOpenings() {
        std::optional<Protocol> lastResort;
        for (std::size_t count = 0; !frontier.empty() && count < MAX_OPENINGS; ++count) {
            const auto next = frontier.extract(frontier.begin());
            const Lead& lead = next.mapped();
            if (auto found = byBoards(lead.opening)) {
                if (!lead.mayHoldAMove()) {
                    return found;
                }
                lastResort = lastResort ? lastResort : found;
            } else if (hints.before.empty() && lead.opening.routine.before.size() < MAX_ANSWERS) {
                expand(lead, next.key());
            }
        }
        return lastResort;
    }

    std::optional<Protocol> byBoards(const Opening& opening) {
        auto found = prober.byBoards(opening, common, 0);
        if (found || likeliest.size() == MAX_OPENINGS_FOR_RARE_WAYS) {
            return found;
        }
        likeliest.push_back(opening);
        found = prober.byBoards(opening, common, 1);
        return found ? found : prober.byBoards(opening, rare, 0);
    }

    void expand(const Lead& lead, std::size_t cost) {
        constexpr std::size_t DOUBTFUL = 4;
        Lines replies;
        for (const std::string& answer :
             likelyAnswers(lead.opening.reply, lead.opening.routine.before)) {
            const auto opening = prober.answered(lead.opening, answer);
            if (!opening) {
                continue;
            }
            Lead next{*opening, lead.prompts};
            next.prompts.emplace_back(lastLineOf(opening->reply));
            // A prompt seen before usually means that the answer was refused. A reply like that to
            // another answer usually means that it made no difference.
            const bool silent = next.prompts.back().empty();
            const bool repeats = isOneOf(next.prompts.back(), lead.prompts);
            const bool familiar = isOneOf(opening->reply, replies);
            const std::size_t doubts = (silent || repeats ? 1 : 0) + (familiar ? 1 : 0);
            if (!(silent && (answer.empty() || repeats))) {
                frontier.emplace(cost + replies.size() + 1 + doubts * DOUBTFUL, next);
                replies.push_back(opening->reply);
            }
        }
    }

    Prober& prober;
    const Hints& hints;
    std::vector<Convention> common = commonConventions(hints.convention);
    std::vector<Convention> rare = rareConventions(hints.convention);
    std::multimap<std::size_t, Lead> frontier; ///< By how unlikely they are.
    std::vector<Opening> likeliest;
};

std::string adviceOn(const Ending& ending) {
    if (ending.exited() || ending.kind == Ending::Kind::Crashed) {
        return "no option helps unless it needs arguments, which go after --";
    }
    return "raise that limit if the program is only slow or large";
}

} // namespace

Discovery discover(const Candidate& candidate, const Hints& hints) {
    Discovery result;
    Opening first{{hints.before}};
    {
        const Sitting start(candidate, first.routine);
        result.evidence = start.evidenceAt(start.typed().size());
        if (const auto& ending = start.ending()) {
            result.obstacle = "the program " + ending->describe(candidate.limits) +
                              " before it asked for a move; " + adviceOn(*ending);
            result.hung = start.timedOut();
            return result;
        }
        first.reply = start.replyTo(hints.before.size());
    }
    Prober prober(candidate);
    result.protocol = Search(prober, hints).run(first);
    result.hung = prober.givenUp();
    if (result.hung) {
        result.obstacle = "the program stopped answering before a game could be played; --timeout "
                          "gives it longer, and --convention and --before say what to type";
        result.evidence = prober.firstHang();
    } else {
        result.obstacle =
            "no way of typing moves made the program play a two-player game; --before "
            "gives the lines to type first, and --convention the form of a move";
    }
    return result;
}

} // namespace ttt
