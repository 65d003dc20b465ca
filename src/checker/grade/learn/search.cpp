#include "grade/learn/search.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/learn/described.hpp"
#include "grade/learn/probes.hpp"
#include "grade/read/vocabulary.hpp"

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
constexpr Odds SHOWN_WAYS{1, 8};
constexpr Odds RARE_WAYS{4, 18};
constexpr Odds UNSHOWN_LETTERS{12, 26};
constexpr Odds BROKEN{3, 3};
constexpr Odds DESCRIBED_WAY{5, 12};
constexpr Odds AN_ANSWER{2, 1};
constexpr Odds QUESTIONS{8, 14};
constexpr Odds LAST_RESORTS{9, 22};

/// The same prompt again usually means that the answer was refused, and what another answer led to
/// that this one made no difference. But two names are often asked for in the same words.
constexpr std::size_t ASKED_AGAIN = 4;
constexpr std::size_t SEEN_BEFORE = 6;

/// An answer that is taken at a prompt for a move is most likely the first part of one.
constexpr std::size_t HALF_A_MOVE = 8;

class Search {
public:
    Search(Prober& trials, const Hints& given) : prober(trials), hints(given) {}

    std::optional<Dialect> run(const Guess& first) {
        replies.insert(first.reply);
        visit(first, 0);
        for (bool reconsidered = false; !agenda.empty() && !prober.givenUp() && !settled;) {
            if (prober.againstComputer && !std::exchange(reconsidered, true)) {
                tryOtherChoices(*prober.againstComputer);
            }
            if (auto found = agenda.extract(agenda.begin()).mapped()()) {
                return found;
            }
        }
        return std::nullopt;
    }

    std::optional<Breakage> breakage; ///< It counts only if no way to play is found.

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
                agenda.emplace(costOf(odds), [this, way, next] {
                    return prober.mayTakeMoves(next.dialect) ? (prober.*way)(next) : std::nullopt;
                });
            }
        };
        schedule(COMMON_WAYS, &Prober::byBoards, common);
        if (hints.convention.empty()) {
            schedule(SHOWN_WAYS, &Prober::byBoards, conventionsOfKeys(guess.reply));
        }
        const bool lettered = showsLetters(guess.reply);
        for (const Convention& convention : rare) {
            // A square as in chess needs no label to be understood.
            const bool chess = convention.separator.empty() && lowerCase(convention.lowest) == "a1";
            const bool likely =
                lettered || chess || std::ranges::all_of(convention.lowest, isDigit);
            schedule(likely ? RARE_WAYS : UNSHOWN_LETTERS, &Prober::byBoards, {convention});
        }
        if (const std::optional<Convention> described = describedConvention(guess.reply);
            described && (hints.convention.empty() || hints.convention == described->name())) {
            suspectBreakage(guess, *described, costOf(BROKEN));
            for (const Way way : {&Prober::byOtherBoards, &Prober::byLastBoards,
                                  &Prober::byQuestions, &Prober::byWins, &Prober::byFirstMoves}) {
                schedule(DESCRIBED_WAY, way, {*described});
            }
        }
        schedule(QUESTIONS, &Prober::byOtherBoards, common);
        schedule(QUESTIONS, &Prober::byLastBoards, common);
        schedule(QUESTIONS, &Prober::byQuestions, common);
        schedule(LAST_RESORTS, &Prober::byWins, common);
        schedule(LAST_RESORTS, &Prober::byFirstMoves, common);
        if (hints.before.empty() && guess.dialect.opening.size() < MAX_ANSWERS) {
            scheduleAnswers(guess, costOf(AN_ANSWER));
        }
    }

    /// `next` is the cost of the likeliest.
    void scheduleAnswers(const Guess& guess, std::size_t next) {
        for (const std::string& answer : likelyAnswers(guess.reply, guess.dialect.opening)) {
            agenda.emplace(next, [this, guess, answer, next] {
                if (const auto longer = prober.answered(guess, answer);
                    longer && !leadsNowhere(guess, *longer)) {
                    visit(*longer, next + doubtAbout(guess, *longer));
                }
                return std::optional<Dialect>();
            });
            ++next;
        }
    }

    /// Only at the first prompt that describes a move: later ones follow less likely answers.
    void suspectBreakage(Guess guess, const Convention& described, std::size_t cost) {
        if (std::exchange(suspected, true)) {
            return;
        }
        guess.dialect.convention = described;
        agenda.emplace(cost, [this, guess] {
            breakage = prober.breakageAt(guess);
            // With no opening, there is no other answer that might have spared it.
            settled = breakage && breakage->cause == Cause::StopsAtFirstMove &&
                      guess.dialect.opening.empty();
            return std::optional<Dialect>();
        });
    }

    /// A number that brings the prompt back may have left a mark, which would spoil every game
    /// after it. Anything else that brings back a prompt for a move was refused.
    static bool leadsNowhere(const Guess& before, const Guess& after) {
        const Phrase prompt(lastLineOf(before.reply));
        return !prompt.form.empty() && prompt.form == promptForm(after.reply) &&
               (wholeNumber(after.dialect.opening.back()) || plainlyAsksForMove(before.reply));
    }

    static bool plainlyAsksForMove(std::string_view reply) {
        return seemsToAskForMove(reply) && Phrase(lastLineOf(reply)).mentions(Topic::Move);
    }

    std::size_t doubtAbout(const Guess& before, const Guess& after) {
        const Phrase prompt(lastLineOf(after.reply));
        if (prompt.mentions(Topic::Name) && after.dialect.opening.back() == PLAYER_NAMES[0]) {
            return 0;
        }
        const bool newReply = replies.insert(after.reply).second;
        const bool newPrompt = prompts.emplace(before.dialect.opening, prompt.form).second;
        return (newReply && newPrompt ? 0 : SEEN_BEFORE) +
               (plainlyAsksForMove(before.reply) ? HALF_A_MOVE : 0) +
               (prompt.text == lastLineOf(before.reply) ? ASKED_AGAIN : 0);
    }

    Prober& prober;
    const Hints& hints;
    std::vector<Convention> common = commonConventions(hints.convention);
    std::vector<Convention> rare = rareConventions(hints.convention);
    std::multimap<std::size_t, std::function<std::optional<Dialect>()>>
        agenda; ///< The likeliest first.
    bool suspected = false;
    bool settled = false;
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
    Search search(prober, hints);
    if (auto found = search.run({plain, start.exchanges.back().reply})) {
        return {std::move(found)};
    }
    if (prober.againstComputer) {
        return {std::nullopt, Cause::PlaysComputer, *prober.againstComputer};
    }
    if (search.breakage) {
        return {std::nullopt, search.breakage->cause, search.breakage->evidence};
    }
    return {std::nullopt, prober.stoppedByLimit ? Cause::TrialMetLimit : Cause::MovesNotLearned,
            prober.stoppedByLimit.value_or(start)};
}

} // namespace ttt
