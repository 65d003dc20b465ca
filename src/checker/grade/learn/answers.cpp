#include "grade/learn/answers.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/read/board.hpp"
#include "grade/read/vocabulary.hpp"

namespace ttt {
namespace {

/// The last `count` lines that have any tokens, as one.
Phrase closingLines(std::string_view reply, std::size_t count) {
    std::string text;
    const auto lines = splitLines(reply);
    for (auto line = lines.rbegin(); line != lines.rend() && count > 0; ++line) {
        text.insert(0, std::string(*line) + " . ");
        count -= tokensOf(*line).empty() ? 0 : 1;
    }
    return Phrase(text);
}

/// The Spanish for a name is the French for a number, so a range outranks the word.
bool asksForName(const Phrase& prompt) {
    return prompt.mentions(Topic::Name) && std::ranges::count(prompt.shape, '#') < 2;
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

/// The key at the start of each line of a menu that offers this opponent.
Lines keysFor(Opponent wanted, std::string_view reply) {
    Lines keys;
    for (const std::string_view text : splitLines(reply)) {
        const Phrase line(text);
        const bool forTwo = line.mentions(Topic::TwoPlayers) || isOneOf("vs", line.tokens);
        const bool offers = wanted == Opponent::Computer
                                ? line.mentions(Topic::Computer)
                                : forTwo && !line.mentions(Topic::Computer);
        if (offers && line.tokens.front().size() == 1) {
            keys.push_back(line.tokens.front());
        }
    }
    return keys;
}

/// Words in quotes or on either side of a slash, as in `type 'start'` or `Si / No`.
Lines offeredWords(std::string text) {
    for (const std::string_view quote : {"«", "»", "“", "”"}) {
        text = replaced(text, quote, "\"");
    }
    text = replaced(replaced(text, " / ", "/"), "/", "/ /");
    Lines words;
    for (const std::string_view word : splitWords(text)) {
        const bool quoted = isOneOf(word[0], std::string_view("'\"(")) &&
                            word.find_first_of("'\")", 1) != std::string_view::npos;
        const std::size_t start = std::min(word.find_first_not_of("'\"([/"), word.size());
        const std::string_view bare =
            word.substr(start, word.find_first_of("'\")]/?:,.", start) - start);
        if ((quoted || contains(word, "/")) && bare.size() > 1 && words.size() < 3) {
            words.emplace_back(bare);
        }
    }
    return words;
}

} // namespace

Lines likelyAnswers(std::string_view reply, const Lines& typed, Opponent wanted) {
    constexpr std::size_t MENU_LINES = 6;
    const Phrase prompt = closingLines(reply, 1);
    const Phrase question = closingLines(reply, 2);
    const auto offers = [&](std::string_view words) {
        return std::ranges::any_of(splitWords(words),
                                   [&](auto word) { return isOneOf(word, question.tokens); });
    };
    const std::string name(PLAYER_NAMES[isOneOf(PLAYER_NAMES[0], typed) ? 1 : 0]);
    const std::string mark = isOneOf("X", typed) ? "O" : "X";
    Lines answers;
    const auto guessIf = [&](bool likely, const Lines& guesses) {
        std::ranges::copy_if(guesses, std::back_inserter(answers),
                             [&](auto& guess) { return likely && !isOneOf(guess, answers); });
    };
    guessIf(asksForName(prompt), {name});
    guessIf(true, keysFor(wanted, reply));
    // As in "How many players?"
    guessIf(prompt.mentions(Topic::TwoPlayers), {wanted == Opponent::Computer ? "1" : "2"});
    guessIf(offers("y") && offers("n"), {"n", "y", "N", "Y"});
    guessIf(offers("yes") && offers("no"), {"no", "yes"});
    guessIf((offers("x") && offers("o y 0")) ||
                offers("symbol mark marker piece token sign character símbolo simbolo"),
            {mark, lowerCase(mark)});
    guessIf(offers("player") && prompt.mentions(Topic::Start) &&
                !prompt.mentions(Topic::Computer) &&
                prompt.shape.find_first_of("#@") == std::string::npos,
            {mark});
    guessIf(offers("size dimension dimensions tamanho tamaño taille"), {"3"});
    guessIf(offers("press key"), {""});
    guessIf(offers("player") && question.mentions(Topic::Computer) &&
                !contains(question.shape, "#"),
            {wanted == Opponent::Computer ? "computer" : "player"});
    // Two players who were both given the name 1 could not be told apart.
    guessIf(!contains(closingLines(reply, MENU_LINES).shape, "#") && contains(prompt.shape, "@"),
            {name});
    guessIf(!seemsToAskForMove(reply), offeredWords(prompt.text));
    guessIf(true, {"1", "2", name, "", mark, "y", "3"});
    guessIf(true, offeredWords(closingLines(reply, MENU_LINES).text));
    guessIf(true, offeredKeys(reply));
    guessIf(true, {"0", "yes", std::string(PLAYER_NAMES[0])});
    return answers;
}

bool seemsToAskForMove(std::string_view reply) {
    const Phrase prompt = closingLines(reply, 1);
    const bool choice = (prompt.names({"x"}) && prompt.names({"o"})) ||
                        (prompt.names({"y", "yes"}) && prompt.names({"n", "no"}));
    const auto items = std::ranges::count_if(splitLines(reply), [](std::string_view line) {
        const Phrase item(line);
        return item.shape.starts_with("# ") && !item.form.empty() && !looksLikeRow(line);
    });
    return !asksForName(prompt) && !((choice || items > 1) && !prompt.mentions(Topic::Move)) &&
           (hasAnyBoard(reply) || prompt.mentions(Topic::Move));
}

} // namespace ttt
