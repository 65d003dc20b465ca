#include "grade/drive/openings.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

/// The tokens of the last `count` lines that have any.
Tokens closingTokens(std::string_view reply, std::size_t count) {
    Tokens tokens;
    const auto lines = splitLines(reply);
    for (auto line = lines.rbegin(); line != lines.rend() && count > 0; ++line) {
        const Tokens more = tokensOf(*line);
        tokens.insert(tokens.end(), more.begin(), more.end());
        count -= more.empty() ? 0 : 1;
    }
    return tokens;
}

/// Keys that the text offers, as in `press S to start` or `[A] Two players`.
Lines offeredKeys(std::string_view reply) {
    Lines keys;
    for (std::string_view word : splitWords(reply)) {
        word.remove_prefix(std::min(word.find_first_not_of("([<'\""), word.size()));
        const bool alone = word.size() == 1 ||
                           (word.size() > 1 && isOneOf(word[1], std::string_view(")]>'\".:/-")));
        if (alone && lowerCase(word[0]) >= 'a' && lowerCase(word[0]) <= 'z') {
            keys.insert(keys.begin(), std::string(1, word[0]));
        }
    }
    keys.resize(std::min<std::size_t>(keys.size(), 4));
    return keys;
}

} // namespace

Lines likelyAnswers(std::string_view reply, const Lines& typed) {
    const Tokens prompt = closingTokens(reply, 1);
    const Tokens question = closingTokens(reply, 2);
    const auto offers = [&](std::string_view token) { return isOneOf(token, question); };
    const std::string name(PLAYER_NAMES[isOneOf(PLAYER_NAMES[0], typed) ? 1 : 0]);
    const std::string mark = isOneOf("X", typed) ? "O" : "X";

    Lines guesses;
    const auto guessIf = [&](bool likely, const Lines& answers) {
        guesses.insert(guesses.end(), answers.begin(), likely ? answers.end() : answers.begin());
    };
    guessIf(mentions(prompt, Topic::Name), {name});
    guessIf(offers("y") && offers("n"), {"n", "y", "N", "Y"});
    guessIf(offers("yes") && offers("no"), {"no", "yes"});
    guessIf((offers("x") && offers("o")) ||
                std::ranges::any_of(splitWords("symbol mark marker piece token sign"), offers),
            {mark, lowerCase(mark)});
    guessIf(offers("size") || offers("dimension") || offers("dimensions"), {"3"});
    guessIf(offers("press") || offers("key"), {""});
    guessIf(true, {"1", "2", name, "", mark, "y", "3", std::string(PLAYER_NAMES[0]), "0"});
    guessIf(true, offeredKeys(reply));

    Lines answers;
    for (const std::string& guess : guesses) {
        if (!isOneOf(guess, answers)) {
            answers.push_back(guess);
        }
    }
    return answers;
}

} // namespace ttt
