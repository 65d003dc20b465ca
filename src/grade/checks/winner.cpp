#include "grade/checks/winner.hpp"

#include "grade/checks/phrasing.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

#include <map>

namespace ttt {
namespace {

using Numbers = std::array<std::string, 2>;

std::size_t winnerOf(const CalledWin& win) {
    return win.seen->game.winner() == Mark::X ? 0 : 1;
}

bool names(const Phrase& clause, const Tokens& labels) {
    return std::ranges::find_first_of(clause.tokens, labels) != clause.tokens.end();
}

bool anyNames(const Phrases& clauses, const Tokens& labels) {
    return std::ranges::any_of(clauses,
                               [&](const Phrase& clause) { return names(clause, labels); });
}

/// The clauses that say plainly that someone has won, or that someone has lost.
Phrases clausesOf(const Phrases& result, Topic topic) {
    constexpr std::size_t SHORT = 5;
    const Topic opposite = topic == Topic::Win ? Topic::Loss : Topic::Win;
    Phrases clauses;
    for (const Phrase& line : result) {
        std::string text = line.claimsWin() ? line.text : "";
        std::ranges::replace_if(
            text, [](char letter) { return isOneOf(letter, std::string_view(".!?,;")); }, '\n');
        for (const std::string_view part : splitLines(text)) {
            const Phrase clause(part);
            // "X win" is a result, but "O might win next time" is not.
            const bool bareVerb = isOneOf("win", clause.tokens) || isOneOf("lose", clause.tokens);
            if (mentions(clause.tokens, topic) && !(bareVerb && clause.tokens.size() >= SHORT) &&
                !mentions(clause.tokens, opposite) && !mentions(clause.tokens, Topic::Negation)) {
                clauses.push_back(clause);
            }
        }
    }
    return clauses;
}

/// For a program that numbers its players only in its results: the number in most of each
/// player's wins.
Numbers usualNumbers(const std::vector<CalledWin>& wins) {
    std::array<std::map<std::string, int>, 2> counts;
    for (const CalledWin& win : wins) {
        if (win.seen->opening != wins.front().seen->opening) { // They may be dealt at random.
            return {};
        }
        for (const Phrase& clause : clausesOf(win.result, Topic::Win)) {
            const bool labelled =
                names(clause, win.seen->labels[0]) || names(clause, win.seen->labels[1]);
            for (const std::string& token : clause.tokens) {
                if (!labelled && token.front() == '@') {
                    ++counts[winnerOf(win)][token];
                }
            }
        }
    }
    const auto commonest = [](const std::map<std::string, int>& tally) {
        const auto top =
            std::ranges::max_element(tally, {}, [](auto& entry) { return entry.second; });
        return top == tally.end() ? "" : top->first;
    };
    const Numbers numbers = {commonest(counts[0]), commonest(counts[1])};
    if (numbers[0].empty() || numbers[1].empty()) {
        return {};
    }
    return numbers[0] == numbers[1] ? Numbers{"@1", "@2"} : numbers; // If equal, one is wrong.
}

std::string textOf(const Phrases& lines) {
    std::string text;
    for (const Phrase& line : lines) {
        text += line.text + '\n';
    }
    return text;
}

class WinnerJudge {
public:
    WinnerJudge(const std::vector<CalledWin>& wins, const Convention& moves)
        : convention(moves), numbers(usualNumbers(wins)) {
        for (const CalledWin& win : wins) {
            resultsOf[winnerOf(win)].insert(textOf(win.result));
            openingsVary |= win.seen->opening != wins.front().seen->opening;
            for (const Phrase& clause : clausesOf(win.result, Topic::Win)) {
                if (names(clause, labelsOf(win, winnerOf(win)))) {
                    rightShapes.insert(clause.shape);
                    if (!names(clause, labelsOf(win, 1 - winnerOf(win)))) {
                        soleShapes[winnerOf(win)].insert(clause.shape);
                    }
                }
            }
        }
    }

    void judge(const CalledWin& win, Findings& findings) const {
        const Tokens winner = labelsOf(win, winnerOf(win));
        const Tokens loser = labelsOf(win, 1 - winnerOf(win));
        const Evidence& evidence = win.seen->last.evidence;
        const std::string fact = describeResult(*win.seen, convention);
        const Phrases winning = clausesOf(win.result, Topic::Win);
        const bool winnerNamed = anyNames(winning, winner);
        const auto quote = [&](const Phrase& clause) {
            findings.fail(fact + ", but the program says " + inQuotes(clause.text), evidence);
        };
        for (const Phrase& clause : winning) {
            if (!names(clause, loser)) {
                continue;
            }
            if (names(clause, winner)) {
                // "X beats O" always names both. "Player 1 [O] wins" does so only by a slip.
                if (!openingsVary && soleShapes[winnerOf(win)].contains(clause.shape)) {
                    quote(clause);
                }
            } else if (!winnerNamed) {
                quote(clause);
            } else if (rightShapes.contains(clause.shape)) { // Other words may be consolation.
                findings.fail(fact + ", but both players are named as winners", evidence);
            }
        }
        for (const Phrase& clause : clausesOf(win.result, Topic::Loss)) {
            if (names(clause, winner) && !names(clause, loser) && !winnerNamed) {
                quote(clause);
            }
        }
        if (const std::string why = doubtAbout(win, winner, loser); !why.empty()) {
            findings.doubt(fact + ", and " + why + "; --expect compares exact text", evidence);
        }
    }

private:
    Tokens labelsOf(const CalledWin& win, std::size_t player) const {
        Tokens labels = win.seen->labels[player];
        labels.push_back(numbers[player]);
        return labels;
    }

    std::string doubtAbout(const CalledWin& win, const Tokens& winner, const Tokens& loser) const {
        const bool unreadable = std::ranges::none_of(win.result, &Phrase::claimsWin);
        if (unreadable && !anyNames(win.result, winner) && anyNames(win.result, loser)) {
            return "the result names only the other player, but not plainly as the winner";
        }
        const Phrases winning = clausesOf(win.result, Topic::Win);
        if (!openingsVary && anyNames(winning, loser) &&
            resultsOf[1 - winnerOf(win)].contains(textOf(win.result))) {
            return "the result names both players just as when the other one wins";
        }
        if (numbers == Numbers{"@2", "@1"} && playerName(*win.seen, Mark::X) == "X") {
            return "X, who moves first, wins as player 2, with nothing to say who is which";
        }
        return "";
    }

    const Convention& convention;
    Numbers numbers;
    std::set<std::string> rightShapes;
    std::array<std::set<std::string>, 2> soleShapes; ///< Seen to name that winner alone.
    std::array<std::set<std::string>, 2> resultsOf;
    bool openingsVary = false;
};

} // namespace

Findings checkWinnerNamed(const std::vector<CalledWin>& wins, const Convention& convention) {
    Findings findings;
    if (wins.empty()) {
        findings.doubt("no game was called a win, so no winner was named; no option helps");
    }
    const WinnerJudge judge(wins, convention);
    for (const CalledWin& win : wins) {
        judge.judge(win, findings);
    }
    return findings;
}

} // namespace ttt
