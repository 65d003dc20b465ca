#include "grade/learn/search.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/read/vocabulary.hpp"

namespace ttt {
namespace {

constexpr std::size_t LONGEST_OPENING = 8;

/// The cost of a step is its rank among its rivals, and this much more for each sign against it.
/// A cost only orders the search: the boards decide.
constexpr std::size_t DOUBT = 5;

/// Most ways fail within two starts, while an answer brings a whole prompt to try.
constexpr std::size_t WAYS_PER_ANSWER = 6;

/// How long we look for a better game, once we have found one that will not quite do.
constexpr std::size_t STARTS_FOR_A_BETTER_GAME = 60;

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
        return std::move(result);
    }

private:
    /// A way to try at the end of an opening, or an answer to give there.
    struct Task {
        std::size_t opening;
        std::variant<Way, std::string> step;
    };

    int worthOf(const Sighting& sighting) const {
        return (sighting.dialect.opponent == hints.opponent ? 2 : 0) + (sighting.isSound ? 1 : 0);
    }

    bool isSettled() const {
        return result.sighting && (worthOf(*result.sighting) == 3 || runs.starts() >= lastStart);
    }

    void visit(const Dialogue& dialogue, std::size_t cost) {
        const std::size_t opening = result.openings.size();
        result.openings.push_back(dialogue);
        const bool atMove = seemsToAskForMove(lastReplyOf(dialogue));
        std::size_t rank = 0;
        for (const Way& way : waysAt(lastReplyOf(dialogue), hints.convention)) {
            agenda.emplace(cost + (atMove ? 0 : DOUBT) + rank++ / WAYS_PER_ANSWER,
                           Task{opening, way});
        }
        scheduleAnswers(opening, cost + (atMove ? DOUBT / 2 : 0));
    }

    void scheduleAnswers(std::size_t opening, std::size_t cost) {
        const Dialogue& dialogue = result.openings[opening];
        if (hints.before.empty() && dialogue.last() < LONGEST_OPENING) {
            for (const std::string& answer :
                 likelyAnswers(lastReplyOf(dialogue), dialogue.entries())) {
                agenda.emplace(cost++, Task{opening, answer});
            }
        }
    }

    /// A prompt that has hung once is given nothing but plain numbers.
    void take(const Task& task, std::size_t cost) {
        const Dialogue before = result.openings[task.opening];
        const Way* way = std::get_if<Way>(&task.step);
        const Lines lines =
            way != nullptr ? way->convention.move({}) : Lines{std::get<std::string>(task.step)};
        const auto isNumber = [](const std::string& line) { return wholeNumber(line).has_value(); };
        if (delicate.contains(task.opening) && !std::ranges::all_of(lines, isNumber)) {
            return;
        }
        const int hangs = runs.hangsIn(Stage::Search);
        if (way == nullptr) {
            answer(before, lines[0], cost);
        } else if (const std::optional<Sighting> sighting = tryWay(runs, before, *way)) {
            keep(*sighting, before.entries());
        }
        if (runs.hangsIn(Stage::Search) > hangs) {
            delicate.insert(task.opening);
        }
    }

    void answer(const Dialogue& before, const std::string& line, std::size_t cost) {
        Lines lines = before.entries();
        lines.push_back(line);
        if (isOneOf(lines, spentChoices)) {
            return;
        }
        if (const Dialogue after = runs.type(Stage::Search, lines); !after.ending) {
            visit(after, cost + DOUBT * signsAgainst(before, after));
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
        const bool mayBeHalfAMove =
            earlier.mentions(Topic::Move) && seemsToAskForMove(lastReplyOf(before));
        return (madeNoDifference ? 1U : 0) + (askedAgain ? 1U : 0) + (mayBeHalfAMove ? 1U : 0);
    }

    /// After a game that will not quite do, only another answer on the way to it can help.
    void keep(const Sighting& sighting, const Lines& opening) {
        if (!result.sighting) {
            lastStart = runs.starts() + STARTS_FOR_A_BETTER_GAME;
        }
        if (!result.sighting || worthOf(sighting) > worthOf(*result.sighting)) {
            result.sighting = sighting;
        }
        agenda.clear();
        replies.clear(); // A menu's choices may look alike until the game begins.
        prompts.clear();
        spentChoices.push_back(opening);
        for (std::size_t index = 0; index < result.openings.size(); ++index) {
            const Lines typed = result.openings[index].entries();
            const Phrase prompt(lastLineOf(lastReplyOf(result.openings[index])));
            if (typed.size() < opening.size() && !prompt.mentions(Topic::Name) &&
                std::ranges::mismatch(typed, opening).in1 == typed.end()) {
                spentChoices.emplace_back(opening.begin(), opening.begin() + std::ssize(typed) + 1);
                scheduleAnswers(index, 0);
            }
        }
    }

    Runs& runs;
    const Hints& hints;
    SearchResult result;
    std::multimap<std::size_t, Task> agenda; ///< By cost.
    std::size_t lastStart = 0;
    std::set<std::size_t> delicate;  ///< Openings at which it has hung.
    std::vector<Lines> spentChoices; ///< They have led to a game that will not do.
    std::set<std::string> replies;
    std::set<std::pair<Lines, std::string>> prompts; ///< An opening, and where an answer led.
};

} // namespace

SearchResult searchFrom(Runs& runs, const Dialogue& start, const Hints& hints) {
    return Search(runs, hints).run(start);
}

} // namespace ttt
