#include "grade/learn/search.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/read/vocabulary.hpp"

#include <deque>

namespace ttt {
namespace {

constexpr std::size_t LONGEST_OPENING = 8;

/// The likeliest answer at a prompt costs 0, the next 1, and so on. Each sign that a task leads
/// nowhere adds this much.
constexpr std::size_t DOUBT = 5;

/// The next way at a prompt costs one more for each so many starts that earlier ways took there.
/// So a menu that only looks like a board cannot use up the budget, as in logo-above-menu.c.
constexpr std::size_t STARTS_PER_COST = 6;

/// How long we look for the opponent that is wanted, once we have found the other.
constexpr std::size_t STARTS_FOR_OTHER_OPPONENT = 60;

const std::string& lastReplyOf(const Dialogue& dialogue) {
    return dialogue.exchanges.back().reply;
}

Phrase lastPromptOf(const Dialogue& dialogue) {
    return Phrase(lastLineOf(lastReplyOf(dialogue)));
}

/// True if `opening` begins with `typed`, and goes on.
bool isOnTheWayTo(const Lines& typed, const Lines& opening) {
    return typed.size() < opening.size() && std::equal(typed.begin(), typed.end(), opening.begin());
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
        std::size_t starts = 0; ///< Spent on the ways that were tried here.
        bool hasHung = false;

        /// Hangs are slow, and the search may have only a few. So a prompt that has hung once is
        /// given nothing but plain numbers, which any `scanf("%d")` can read.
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

    bool hasWantedOpponent(const Sighting& sighting) const {
        return sighting.dialect.opponent == hints.opponent;
    }

    /// The right opponent matters most, and then that the game is sound.
    bool isBetter(const Sighting& sighting, const Sighting& other) const {
        if (hasWantedOpponent(sighting) != hasWantedOpponent(other)) {
            return hasWantedOpponent(sighting);
        }
        return sighting.isSound && !other.isSound;
    }

    bool isSettled() const {
        if (!result.sighting) {
            return false;
        }
        if (hasWantedOpponent(*result.sighting)) {
            return result.sighting->isSound;
        }
        return runs.starts() >= lastStart;
    }

    void visit(const Dialogue& dialogue, std::size_t cost) {
        const std::vector<Way> ways = waysAt(lastReplyOf(dialogue), hints.convention);
        Prompt& prompt = visited.emplace_back(Prompt{dialogue, {ways.begin(), ways.end()}});
        // A program's games most likely all take their moves in the same way.
        if (result.sighting) {
            prompt.untried.push_front({result.sighting->dialect.convention});
        }
        if (seemsToAskForMove(lastReplyOf(dialogue))) {
            agenda.emplace(cost, Task{&prompt});
            scheduleAnswers(prompt, cost + DOUBT / 2);
        } else {
            agenda.emplace(cost + DOUBT, Task{&prompt});
            scheduleAnswers(prompt, cost);
        }
    }

    /// There are none if the teacher has given the opening.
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
        if (runs.hangsIn(Stage::Search) > hangs) {
            task.prompt->hasHung = true;
        }
    }

    void tryNextWay(Prompt& prompt, std::size_t cost) {
        const Way way = prompt.untried.front();
        prompt.untried.pop_front();
        const std::size_t starts = runs.starts();
        const std::size_t costOfPrompt = cost - prompt.starts / STARTS_PER_COST;
        std::optional<Sighting> sighting;
        if (prompt.bears(way.convention.move(Cell()))) {
            sighting = tryWay(runs, prompt.dialogue, way);
        }
        prompt.starts += runs.starts() - starts;
        if (sighting) {
            keep(*sighting, prompt.dialogue.entries());
        } else if (!prompt.untried.empty()) {
            agenda.emplace(costOfPrompt + prompt.starts / STARTS_PER_COST, Task{&prompt});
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

    /// Counts the signs that the answer which led from `before` to `after` brought the game no
    /// nearer, and remembers where it led.
    std::size_t signsAgainst(const Dialogue& before, const Dialogue& after) {
        const Phrase earlier = lastPromptOf(before);
        const Phrase prompt = lastPromptOf(after);
        const bool isNewReply = replies.insert(lastReplyOf(after)).second;
        const bool isNewPrompt = prompts.emplace(before.entries(), prompt.form).second;
        // Two names are often asked for in the same words, as in menu-and-names.cpp.
        if (prompt.mentions(Topic::Name) && after.exchanges.back().entry == PLAYER_NAMES[0]) {
            return 0;
        }
        std::size_t signs = 0;
        // We have been here before, so this answer is no better than another.
        if (!isNewReply || !isNewPrompt) {
            ++signs;
        }
        // The same question again means that the answer was refused.
        if (prompt.text == earlier.text) {
            ++signs;
        }
        // After "Row:", the answer was half of a move and no part of an opening. A program that
        // says nothing has ignored the line, or waits for the rest of it.
        const bool askedForMove =
            earlier.mentions(Topic::Move) && seemsToAskForMove(lastReplyOf(before));
        if (askedForMove || prompt.text.empty()) {
            ++signs;
        }
        return signs;
    }

    void keep(const Sighting& sighting, const Lines& opening) {
        if (!result.sighting) {
            lastStart = runs.starts() + STARTS_FOR_OTHER_OPPONENT;
        }
        if (!result.sighting || isBetter(sighting, *result.sighting)) {
            result.sighting = sighting;
        }
        startOverAvoiding(opening);
    }

    /// If the game that was found will not quite do, only another answer on the way to it can help.
    /// Another name cannot, so those prompts are left alone.
    void startOverAvoiding(const Lines& opening) {
        agenda.clear();
        // A menu's choices may look alike until the game begins, as in mode-then-name.c.
        replies.clear();
        prompts.clear();
        spentChoices.push_back(opening);
        for (Prompt& prompt : visited) {
            Lines typed = prompt.dialogue.entries();
            if (isOnTheWayTo(typed, opening) &&
                !lastPromptOf(prompt.dialogue).mentions(Topic::Name)) {
                typed.push_back(opening[typed.size()]);
                spentChoices.push_back(typed);
                scheduleAnswers(prompt, 0);
            }
        }
    }

    Runs& runs;
    const Hints& hints;
    SearchResult result;
    std::deque<Prompt> visited;
    std::multimap<std::size_t, Task> agenda;         ///< By cost.
    std::size_t lastStart = 0;                       ///< When we settle for the other opponent.
    std::vector<Lines> spentChoices;                 ///< They have led to a game that will not do.
    std::set<std::string> replies;                   ///< Each screen that an answer has led to.
    std::set<std::pair<Lines, std::string>> prompts; ///< An opening, and where an answer led.
};

} // namespace

SearchResult searchFrom(Runs& runs, const Dialogue& start, const Hints& hints) {
    return Search(runs, hints).run(start);
}

} // namespace ttt
