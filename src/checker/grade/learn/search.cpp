#include "grade/learn/search.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/read/vocabulary.hpp"

#include <deque>

namespace ttt {
namespace {

constexpr std::size_t LONGEST_OPENING = 8;

/// An answer costs its rank among its rivals, and this much more for each sign against it. A cost
/// only orders the search: the boards decide.
constexpr std::size_t DOUBT = 5;

/// The next way at a prompt costs one more for each so many starts that earlier ones took there.
constexpr std::size_t STARTS_PER_COST = 6;

/// How long we look for the opponent that is wanted, once we have found the other.
constexpr std::size_t STARTS_FOR_OTHER_OPPONENT = 60;

const std::string& lastReplyOf(const Dialogue& dialogue) {
    return dialogue.exchanges.back().reply;
}

class Search {
public:
    Search(Runs& tree, const Hints& given) : runs(tree), hints(given) {}

    SearchResult run(const Dialogue& start) {
        replies.insert(lastReplyOf(start));
        visit(start, 0);
        try {
            while (!agenda.empty() && !isSettled()) {
                const auto next = agenda.extract(agenda.begin());
                take(next.mapped(), next.key());
            }
        } catch (const BudgetSpent&) {
            // What has been found must do.
        }
        std::ranges::transform(visited, std::back_inserter(result.openings), &Prompt::dialogue);
        return std::move(result);
    }

private:
    /// The end of an opening.
    struct Prompt {
        Dialogue dialogue;
        std::deque<Way> untried;
        std::size_t starts = 0;
        bool hasHung = false; ///< It is then given nothing but plain numbers.

        bool bears(const Lines& lines) const {
            return !hasHung || std::ranges::all_of(lines, [](const std::string& line) {
                return wholeNumber(line).has_value();
            });
        }
    };

    /// An answer to give at a prompt, or else its next way to try.
    struct Task {
        Prompt* prompt;
        std::optional<std::string> answer;
    };

    int worthOf(const Sighting& sighting) const {
        return (sighting.dialect.opponent == hints.opponent ? 2 : 0) + (sighting.isSound ? 1 : 0);
    }

    bool isSettled() const {
        if (!result.sighting) {
            return false;
        }
        const bool isWanted = result.sighting->dialect.opponent == hints.opponent;
        return isWanted ? result.sighting->isSound : runs.starts() >= lastStart;
    }

    void visit(const Dialogue& dialogue, std::size_t cost) {
        const std::vector<Way> ways = waysAt(lastReplyOf(dialogue), hints.convention);
        Prompt& prompt = visited.emplace_back(Prompt{dialogue, {ways.begin(), ways.end()}});
        if (result.sighting) {
            prompt.untried.push_front({result.sighting->dialect.convention});
        }
        const bool atMove = seemsToAskForMove(lastReplyOf(dialogue));
        agenda.emplace(cost + (atMove ? 0 : DOUBT), Task{&prompt});
        scheduleAnswers(prompt, cost + (atMove ? DOUBT / 2 : 0));
    }

    void scheduleAnswers(Prompt& prompt, std::size_t cost) {
        const Dialogue& dialogue = prompt.dialogue;
        if (hints.before.empty() && dialogue.last() < LONGEST_OPENING) {
            for (const std::string& answer :
                 likelyAnswers(lastReplyOf(dialogue), dialogue.entries(), hints.opponent)) {
                agenda.emplace(cost++, Task{&prompt, answer});
            }
        }
    }

    void take(const Task& task, std::size_t cost) {
        const int hangs = runs.hangsIn(Stage::Search);
        if (task.answer) {
            answer(*task.prompt, *task.answer, cost);
        } else {
            tryNextWay(*task.prompt, cost);
        }
        task.prompt->hasHung |= runs.hangsIn(Stage::Search) > hangs;
    }

    void tryNextWay(Prompt& prompt, std::size_t cost) {
        const Way way = prompt.untried.front();
        prompt.untried.pop_front();
        const std::size_t starts = runs.starts();
        const std::optional<Sighting> sighting = prompt.bears(way.convention.move({}))
                                                     ? tryWay(runs, prompt.dialogue, way)
                                                     : std::nullopt;
        cost -= prompt.starts / STARTS_PER_COST;
        prompt.starts += runs.starts() - starts;
        if (sighting) {
            keep(*sighting, prompt.dialogue.entries());
        } else if (!prompt.untried.empty()) {
            agenda.emplace(cost + prompt.starts / STARTS_PER_COST, Task{&prompt});
        }
    }

    void answer(const Prompt& prompt, const std::string& line, std::size_t cost) {
        Lines lines = prompt.dialogue.entries();
        lines.push_back(line);
        if (!prompt.bears({line}) || isOneOf(lines, spentChoices)) {
            return;
        }
        if (const Dialogue after = runs.type(Stage::Search, lines); !after.ending) {
            visit(after, cost + DOUBT * signsAgainst(prompt.dialogue, after));
        }
    }

    std::size_t signsAgainst(const Dialogue& before, const Dialogue& after) {
        const Phrase earlier(lastLineOf(lastReplyOf(before)));
        const Phrase prompt(lastLineOf(lastReplyOf(after)));
        const bool newReply = replies.insert(lastReplyOf(after)).second;
        const bool newPrompt = prompts.emplace(before.entries(), prompt.form).second;
        // Two names are often asked for in the same words.
        if (prompt.mentions(Topic::Name) && after.exchanges.back().entry == PLAYER_NAMES[0]) {
            return 0;
        }
        const bool madeNoDifference = !newReply || !newPrompt;
        const bool askedAgain = prompt.text == earlier.text;
        // A program that says nothing has ignored the line, or waits for the rest of it.
        const bool mayBeHalfAMove =
            (earlier.mentions(Topic::Move) && seemsToAskForMove(lastReplyOf(before))) ||
            prompt.text.empty();
        return (madeNoDifference ? 1U : 0) + (askedAgain ? 1U : 0) + (mayBeHalfAMove ? 1U : 0);
    }

    /// After a game that will not quite do, only another answer on the way to it can help.
    void keep(const Sighting& sighting, const Lines& opening) {
        if (!result.sighting) {
            lastStart = runs.starts() + STARTS_FOR_OTHER_OPPONENT;
        }
        if (!result.sighting || worthOf(sighting) > worthOf(*result.sighting)) {
            result.sighting = sighting;
        }
        agenda.clear();
        replies.clear(); // A menu's choices may look alike until the game begins.
        prompts.clear();
        spentChoices.push_back(opening);
        for (Prompt& prompt : visited) {
            const Lines typed = prompt.dialogue.entries();
            const Phrase question(lastLineOf(lastReplyOf(prompt.dialogue)));
            if (typed.size() < opening.size() && !question.mentions(Topic::Name) &&
                std::ranges::mismatch(typed, opening).in1 == typed.end()) {
                spentChoices.emplace_back(opening.begin(), opening.begin() + std::ssize(typed) + 1);
                scheduleAnswers(prompt, 0);
            }
        }
    }

    Runs& runs;
    const Hints& hints;
    SearchResult result;
    std::deque<Prompt> visited;
    std::multimap<std::size_t, Task> agenda; ///< By cost.
    std::size_t lastStart = 0;
    std::vector<Lines> spentChoices; ///< They have led to a game that will not do.
    std::set<std::string> replies;
    std::set<std::pair<Lines, std::string>> prompts; ///< An opening, and where an answer led.
};

} // namespace

SearchResult searchFrom(Runs& runs, const Dialogue& start, const Hints& hints) {
    return Search(runs, hints).run(start);
}

} // namespace ttt
