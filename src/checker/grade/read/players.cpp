#include "grade/read/players.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

/// A line that also names the `rival`, such as a legend, does not say whose turn it is.
/// Test: `following_games/numbers_in_the_prompts`.
const Phrase* lineWith(const Turn& turn, const std::string& token, const std::string& rival = "") {
    const auto line = std::ranges::find_if(turn.lines, [&](const Phrase& candidate) {
        return !candidate.form.empty() && isOneOf(token, candidate.tokens) &&
               !isOneOf(rival, candidate.tokens);
    });
    return line == turn.lines.end() ? nullptr : &*line;
}

/// True if the prompts name `first` and `second` by turns. The line must also come before the first
/// move, or it might be about the player who has just moved.
/// Test: `following_games/numbers_in_the_prompts`.
bool alternate(const std::vector<Turn>& turns, const std::string& first,
               const std::string& second) {
    for (std::size_t turn = 1; turn <= 4; ++turn) {
        const std::string& mover = turn % 2 == 0 ? first : second;
        const std::string& other = turn % 2 == 0 ? second : first;
        if (lineWith(turns[turn], mover, other) == nullptr ||
            lineWith(turns[turn], other, mover) != nullptr) {
            return false;
        }
    }
    return std::ranges::any_of(turns[0].lines, [&](const Phrase& line) {
        return line.form == lineWith(turns[2], first, second)->form && isOneOf(first, line.tokens);
    });
}

/// The mark that a legend such as "Player 1 is X" or "X: player 1, O: player 2" gives to `number`.
/// Test: `following_games/numbers_in_the_opening`.
std::string markInLegend(const Turn& opening, const std::string& number) {
    for (const Phrase& line : opening.lines) {
        Tokens named = line.tokens;
        std::erase_if(named,
                      [](auto& token) { return token != "x" && token != "o" && token[0] != '@'; });
        const auto at = static_cast<std::size_t>(std::ranges::find(named, number) - named.begin());
        if (named.size() % 2 == 0 && at < named.size()) {
            const bool beginsPair = at % 2 == 0;
            return beginsPair ? named[at + 1] : named[at - 1];
        }
    }
    return "";
}

/// The `@2` of a short line such as "Player 2 starts.", which is all that coin-toss.c says of it.
/// Test: `following_games/numbers_in_the_opening`.
std::optional<std::string> whoStarts(const Turn& opening) {
    constexpr std::size_t SHORT = 4;
    const auto line =
        std::find_if(opening.lines.rbegin(), opening.lines.rend(), [](const Phrase& other) {
            return other.mentions(Topic::Start) && other.tokens.size() <= SHORT &&
                   !contains(other.text, "?") && other.names({"@1"}) != other.names({"@2"});
        });
    if (line == opening.lines.rend()) {
        return std::nullopt;
    }
    return line->names({"@1"}) ? "@1" : "@2";
}

/// A 0 is read as an O. Test: `following_games/a_mark_that_is_a_digit`.
std::string markToken(char32_t mark) {
    std::string text;
    appendUtf8(text, mark == '0' ? U'o' : mark);
    return isDigit(text.front()) ? "" : lowerCase(text);
}

/// The side that a word stands for in a game against the computer, which is side 1.
std::optional<std::size_t> sideMeantBy(const std::string& word) {
    if (word == "i" || word == "me" || Phrase(word).mentions(Topic::Computer)) {
        return 1;
    }
    if (isOneOf(word, splitWords("you player human user")) || word == lowerCase(PLAYER_NAMES[0])) {
        return 0;
    }
    return std::nullopt;
}

/// Only for a clause as plain as "You have won", "I beat you" or "You lost to the computer".
std::optional<std::size_t> sideCalledWinnerIn(const Phrase& clause) {
    Tokens words = clause.tokens;
    std::erase_if(words, [](const std::string& word) {
        return isOneOf(word, splitWords("the a have has ve are is re this game round match "
                                        "sorry congratulations congrats"));
    });
    const std::optional<std::size_t> subject =
        words.size() < 2 ? std::nullopt : sideMeantBy(words[0]);
    if (!subject) {
        return std::nullopt;
    }
    const std::size_t rival = 1 - *subject;
    const bool endsWithRival = sideMeantBy(words.back()) == rival;
    if (words.size() == 3 && endsWithRival &&
        isOneOf(words[1], splitWords("beat beats beaten defeated defeats"))) {
        return subject;
    }
    const bool saysAgainstWhom =
        words.size() == 4 && endsWithRival && isOneOf(words[2], splitWords("against to by"));
    const Phrase verb(words[1]);
    if ((words.size() != 2 && !saysAgainstWhom) || !verb.speaksOfWin()) {
        return std::nullopt;
    }
    return verb.mentions(Topic::Win) ? *subject : rival;
}

} // namespace

/// Test: the trait `crossed-names` in `variety`.
bool promptsCrossMarks(const Turns& game) {
    const std::optional<BoardLayout>& layout = game.ways.layout;
    if (!layout || game.all.size() <= 4) {
        return false;
    }
    const std::string rival = markToken(layout->marks[game.marksSwapped ? 0 : 1]);
    const Phrase* prompt = lineWith(game.all[0], rival);
    const Phrase* again = lineWith(game.all[2], rival);
    return prompt != nullptr && again != nullptr && prompt->form == again->form &&
           lineWith(game.all[1], rival) == nullptr;
}

std::set<std::size_t> sidesCalledWinnersIn(const Phrase& line) {
    std::set<std::size_t> sides;
    // "Beat" is no keyword for a win, because of greetings such as "Try to beat me".
    const bool mayCallOne = line.claimsWin() || line.names({"beat", "beaten"});
    for (const Phrase& clause : mayCallOne ? clausesIn(line) : Phrases()) {
        if (const std::optional<std::size_t> side = sideCalledWinnerIn(clause)) {
            sides.insert(*side);
        }
    }
    return sides;
}

Labels labelsFrom(const Turns& game, const GameRecord& record) {
    const std::vector<Turn>& turns = game.all;
    const std::optional<BoardLayout>& layout = game.ways.layout;
    Labels labels;
    const auto add = [&](const std::string& first, const std::string& second) {
        labels[0].push_back(first);
        labels[1].push_back(second);
    };
    const auto addIfPrompted = [&](const std::string& one, const std::string& other) {
        for (const auto& [first, second] : {std::pair(one, other), std::pair(other, one)}) {
            if (turns.size() > 4 && alternate(turns, first, second)) {
                add(first, second);
                return true;
            }
        }
        return false;
    };
    if (layout) {
        const std::size_t own = game.marksSwapped == (record.computer == Mark::X) ? 0 : 1;
        add(markToken(layout->marks[own]), markToken(layout->marks[1 - own]));
    } else {
        addIfPrompted("x", "o");
    }
    if (record.computer) { // The computer is never prompted, so no numbers or names alternate.
        return labels;
    }
    const std::optional<Question>& question = game.ways.question;
    if (question && isDigit(question->answers[0][0])) {
        add('@' + question->answers[0], '@' + question->answers[1]);
    } else if (!addIfPrompted("@1", "@2") && !addIfPrompted("@0", "@1") && !labels[0].empty()) {
        // The prompts have no numbers, so only the opening can tell which player is which.
        const std::pair legend(markInLegend(turns[0], "@1"), markInLegend(turns[0], "@2"));
        const std::optional<std::string> starter = whoStarts(turns[0]);
        const bool oneHasFirstMark = legend == std::pair(labels[0][0], labels[1][0]);
        const bool twoHasFirstMark = legend == std::pair(labels[1][0], labels[0][0]);
        if (starter == "@1" || (!starter && oneHasFirstMark)) {
            add("@1", "@2");
        } else if (starter == "@2" || twoHasFirstMark) {
            add("@2", "@1");
        }
    }
    addIfPrompted(lowerCase(PLAYER_NAMES[0]), lowerCase(PLAYER_NAMES[1]));
    return labels;
}

} // namespace ttt
