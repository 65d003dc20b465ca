#include "grade/drive/discovery.hpp"

#include "grade/drive/openings.hpp"
#include "grade/drive/probes.hpp"
#include "grade/read/vocabulary.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

#include <map>
#include <span>
#include <utility>

namespace ttt {
namespace {

constexpr std::size_t MAX_ANSWERS = 8;

/// How unlikely each thing to try is, at what seems to be a move prompt and at any other.
struct Odds {
    std::size_t atMove;
    std::size_t elsewhere;
};

constexpr Odds COMMON_WAYS{0, 6};
constexpr Odds RARE_WAYS{4, 18};
constexpr Odds AN_ANSWER{2, 1};
constexpr Odds QUESTIONS{8, 14};
constexpr Odds LAST_RESORTS{9, 22};

/// The same prompt again usually means that the answer was refused, and what another answer led to
/// that this one made no difference. But two names are often asked for in the same words.
constexpr std::size_t ASKED_AGAIN = 4;
constexpr std::size_t SEEN_BEFORE = 6;

class Search {
public:
    Search(Prober& trials, const Hints& given) : prober(trials), hints(given) {}

    std::optional<Dialect> run(const Guess& first) {
        replies.insert(first.reply);
        visit(first, 0);
        for (bool reconsidered = false; !agenda.empty() && !prober.givenUp();) {
            if (prober.againstComputer && !std::exchange(reconsidered, true)) {
                tryOtherChoices(*prober.againstComputer);
            }
            if (auto found = agenda.extract(agenda.begin()).mapped()()) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    using Way = std::optional<Dialect> (Prober::*)(const Guess&);

    /// A menu's choices may seem to make no difference until one of them leads to the computer.
    void tryOtherChoices(const Dialogue& sighting) {
        replies.clear();
        prompts.clear();
        for (const Guess& guess : std::exchange(visited, {})) {
            const Lines& opening = guess.dialect.opening;
            const auto [own, seen] = std::ranges::mismatch(
                opening, std::span(sighting.exchanges).subspan(1), {}, {}, &Exchange::entry);
            if (own != opening.end() && own + 1 == opening.end() && wholeNumber(*own) &&
                own - opening.begin() < std::ssize(sighting.exchanges) - 1 &&
                wholeNumber(seen->entry)) {
                visit(guess, 0);
            }
        }
    }

    void visit(const Guess& guess, std::size_t cost) {
        visited.push_back(guess);
        const bool atMove = seemsToAskForMove(guess.reply);
        const auto costOf = [&](Odds odds) {
            return cost + (atMove ? odds.atMove : odds.elsewhere);
        };
        const auto schedule = [&](Odds odds, Way way, const std::vector<Convention>& conventions) {
            for (const Convention& convention : conventions) {
                Guess next = guess;
                next.dialect.convention = convention;
                agenda.emplace(costOf(odds), [this, way, next] { return (prober.*way)(next); });
            }
        };
        schedule(COMMON_WAYS, &Prober::byBoards, common);
        schedule(RARE_WAYS, &Prober::byBoards, rare);
        schedule(QUESTIONS, &Prober::byOtherBoards, common);
        schedule(QUESTIONS, &Prober::byQuestions, common);
        schedule(LAST_RESORTS, &Prober::byWins, common);
        schedule(LAST_RESORTS, &Prober::byFirstMoves, common);
        if (!hints.before.empty() || guess.dialect.opening.size() == MAX_ANSWERS) {
            return;
        }
        std::size_t next = costOf(AN_ANSWER);
        for (const std::string& answer : likelyAnswers(guess.reply, guess.dialect.opening)) {
            agenda.emplace(next, [this, guess, answer, next] {
                if (const auto longer = prober.answered(guess, answer);
                    longer && !mayBeAMove(guess, *longer)) {
                    visit(*longer, next + doubtAbout(guess, *longer));
                }
                return std::optional<Dialect>();
            });
            ++next;
        }
    }

    /// A number that is typed at the move prompt may leave a mark, and spoil every game after it.
    static bool mayBeAMove(const Guess& before, const Guess& after) {
        const std::string form = promptForm(before.reply);
        return wholeNumber(after.dialect.opening.back()) && !form.empty() &&
               form == promptForm(after.reply);
    }

    std::size_t doubtAbout(const Guess& before, const Guess& after) {
        const Phrase prompt(lastLineOf(after.reply));
        if (prompt.mentions(Topic::Name) && after.dialect.opening.back() == PLAYER_NAMES[0]) {
            return 0;
        }
        const bool newReply = replies.insert(after.reply).second;
        const bool newPrompt = prompts.emplace(before.dialect.opening, prompt.form).second;
        return (newReply && newPrompt ? 0 : SEEN_BEFORE) +
               (prompt.text == lastLineOf(before.reply) ? ASKED_AGAIN : 0);
    }

    Prober& prober;
    const Hints& hints;
    std::vector<Convention> common = commonConventions(hints.convention);
    std::vector<Convention> rare = rareConventions(hints.convention);
    std::multimap<std::size_t, std::function<std::optional<Dialect>()>>
        agenda; ///< The likeliest first.
    std::vector<Guess> visited;
    std::set<std::string> replies;
    std::set<std::pair<Lines, std::string>>
        prompts; ///< Each that some answer after an opening led to.
};

} // namespace

Discovery discover(Runner& runner, const Hints& hints) {
    const Dialect plain{.opening = hints.before};
    const Dialogue start = play(runner, plain, {}).dialogue;
    if (start.ending) {
        return {std::nullopt, Cause::EndsAtOnce, start};
    }
    Prober prober(runner);
    if (auto found = Search(prober, hints).run({plain, start.exchanges.back().reply})) {
        return {std::move(found)};
    }
    if (prober.againstComputer) {
        return {std::nullopt, Cause::PlaysComputer, *prober.againstComputer};
    }
    return {std::nullopt, prober.stoppedByLimit ? Cause::TrialMetLimit : Cause::MovesNotLearned,
            prober.stoppedByLimit.value_or(start)};
}

} // namespace ttt
