// The test `learning` holds each rule here, with the prompt that its comment quotes.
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
        if (!tokensOf(*line).empty()) {
            --count;
        }
    }
    return Phrase(text);
}

/// The end of a screen, in three lengths.
struct ScreenEnd {
    static constexpr std::size_t MENU_LINES = 6;

    explicit ScreenEnd(std::string_view reply)
        : prompt(closingLines(reply, 1)), question(closingLines(reply, 2)),
          menu(closingLines(reply, MENU_LINES)) {}

    /// True if the question has any of these words.
    bool says(std::string_view words) const {
        return std::ranges::any_of(splitWords(words),
                                   [&](auto word) { return isOneOf(word, question.tokens); });
    }

    Phrase prompt;
    Phrase question; ///< It may stand on the line above the prompt.
    Phrase menu;
};

bool showsANumber(const Phrase& phrase) {
    return contains(phrase.shape, "#");
}

bool showsAPlayer(const Phrase& phrase) {
    return contains(phrase.shape, "@");
}

/// "Your name:". The word "nombre" means a name in Spanish and a number in French, so trust a
/// range, as in "un nombre de 1 a 9", over the word.
bool asksForName(const Phrase& prompt) {
    const bool hasRange = std::ranges::count(prompt.shape, '#') >= 2;
    return prompt.mentions(Topic::Name) && !hasRange;
}

/// "X or O?", where the other mark may also be Y or a zero, and "Your symbol:".
bool asksForMark(const ScreenEnd& screen) {
    return (screen.says("x") && screen.says("o y 0")) ||
           screen.says("symbol mark marker piece token sign character símbolo simbolo");
}

/// "Enter the first player:". With no number, mark or computer on offer, it most likely wants a
/// mark.
bool asksForFirstPlayer(const ScreenEnd& screen) {
    const Phrase& prompt = screen.prompt;
    const bool offersAChoice =
        prompt.mentions(Topic::Computer) || showsANumber(prompt) || showsAPlayer(prompt);
    return screen.says("player") && prompt.mentions(Topic::Start) && !offersAChoice;
}

/// "Against a player or the computer?", with no numbers to choose by.
bool asksForOpponentByWord(const ScreenEnd& screen) {
    return screen.says("player") && screen.question.mentions(Topic::Computer) &&
           !showsANumber(screen.question);
}

/// "Player 1:", below no menu. It may want a name, and would also accept our usual first guess.
/// Two players who were both named 1 could not be told apart.
bool onlyAddressesAPlayer(const ScreenEnd& screen) {
    return showsAPlayer(screen.prompt) && !showsANumber(screen.menu);
}

/// Keys that the text offers, as in `press S to start` or `[A] Two players`. The last come first.
Lines offeredKeys(std::string_view reply) {
    constexpr std::size_t MAX_OFFERED = 4;
    Lines keys;
    for (std::string_view word : splitWords(reply)) {
        word.remove_prefix(std::min(word.find_first_not_of("([<'\""), word.size()));
        if (word.empty()) {
            continue;
        }
        const bool standsAlone =
            word.size() == 1 || isOneOf(word[1], std::string_view(")]>'\".:/-"));
        const char key = lowerCase(word[0]);
        if (standsAlone && key >= 'a' && key <= 'z') {
            keys.insert(keys.begin(), std::string(1, word[0]));
        }
    }
    keys.resize(std::min(keys.size(), MAX_OFFERED));
    return keys;
}

/// "1. Player vs computer" offers the computer, and "2. Player vs player" a person.
bool offersOpponent(const Phrase& line, Opponent wanted) {
    if (line.mentions(Topic::Computer)) {
        return wanted == Opponent::Computer;
    }
    const bool isForTwo = line.mentions(Topic::TwoPlayers) || isOneOf("vs", line.tokens);
    return isForTwo && wanted == Opponent::Person;
}

/// The key at the start of each line of a menu that offers this opponent.
Lines keysFor(Opponent wanted, std::string_view reply) {
    Lines keys;
    for (const std::string_view text : splitLines(reply)) {
        const Phrase line(text);
        if (offersOpponent(line, wanted) && line.tokens.front().size() == 1) {
            keys.push_back(line.tokens.front());
        }
    }
    return keys;
}

/// Words in quotes or on either side of a slash, as in `Type 'go'` or `Certo / Mai`.
Lines offeredWords(std::string text) {
    constexpr std::size_t MAX_OFFERED = 3;
    for (const std::string_view quote : {"«", "»", "“", "”"}) {
        text = replaced(text, quote, "\"");
    }
    // `Certo / Mai` becomes `Certo/ /Mai`, so that each of the two words has a slash of its own.
    text = replaced(replaced(text, " / ", "/"), "/", "/ /");
    Lines words;
    for (const std::string_view word : splitWords(text)) {
        const bool quoted = isOneOf(word[0], std::string_view("'\"(")) &&
                            word.find_first_of("'\")", 1) != std::string_view::npos;
        const std::size_t start = std::min(word.find_first_not_of("'\"([/"), word.size());
        const std::string_view bare =
            word.substr(start, word.find_first_of("'\")]/?:,.", start) - start);
        if ((quoted || contains(word, "/")) && bare.size() > 1 && words.size() < MAX_OFFERED) {
            words.emplace_back(bare);
        }
    }
    return words;
}

bool offersYesOrNo(const Phrase& prompt) {
    return prompt.names({"y", "yes"}) && prompt.names({"n", "no"});
}

/// "X or O?" and "Ready (y/n)?".
bool offersTwoChoices(const Phrase& prompt) {
    return (prompt.names({"x"}) && prompt.names({"o"})) || offersYesOrNo(prompt);
}

/// Two or more lines such as "1. Rules".
bool showsNumberedMenu(std::string_view reply) {
    const auto isItem = [](std::string_view line) {
        const Phrase item(line);
        return item.shape.starts_with("# ") && !item.form.empty() && !looksLikeRow(line);
    };
    return std::ranges::count_if(splitLines(reply), isItem) > 1;
}

} // namespace

Lines likelyAnswers(std::string_view reply, const Lines& typed, Opponent wanted) {
    const ScreenEnd screen(reply);
    // The second player gets the name and the mark that the first has left.
    const std::string name(isOneOf(PLAYER_NAMES[0], typed) ? PLAYER_NAMES[1] : PLAYER_NAMES[0]);
    const std::string mark = isOneOf("X", typed) || isOneOf("x", typed) ? "O" : "X";
    const bool wantsComputer = wanted == Opponent::Computer;
    Lines answers;
    const auto guess = [&](const Lines& guesses) {
        std::ranges::copy_if(guesses, std::back_inserter(answers),
                             [&](const std::string& each) { return !isOneOf(each, answers); });
    };

    if (asksForName(screen.prompt)) {
        guess({name});
    }
    guess(keysFor(wanted, reply));
    if (screen.prompt.mentions(Topic::TwoPlayers)) { // "How many players?"
        guess({wantsComputer ? "1" : "2"});
    }
    if (screen.says("y") && screen.says("n")) { // "Show the rules (y/n)?"
        guess({"n", "y", "N", "Y"});
    }
    if (screen.says("yes") && screen.says("no")) { // "Show the rules, yes or no?"
        guess({"no", "yes"});
    }
    if (asksForMark(screen)) {
        guess({mark, lowerCase(mark)});
    }
    if (asksForFirstPlayer(screen)) {
        guess({mark});
    }
    if (screen.says("size dimension dimensions tamanho tamaño taille")) { // "Board size:"
        guess({"3"});
    }
    if (screen.says("press key")) { // "Press any key"
        guess({""});
    }
    if (asksForOpponentByWord(screen)) {
        guess({wantsComputer ? "computer" : "player"});
    }
    if (onlyAddressesAPlayer(screen)) {
        guess({name});
    }
    if (!seemsToAskForMove(reply)) { // The words of "Your move (row/column):" are no answers.
        guess(offeredWords(screen.prompt.text));
    }

    // Whatever the words say, the common answers follow, and then anything else on the screen.
    guess({"1", "2", name, "", mark, "y", "3"});
    guess(offeredWords(screen.menu.text));
    guess(offeredKeys(reply));
    guess({"0", "yes", std::string(PLAYER_NAMES[0])});
    if (wantsOnlyAMark(reply)) {
        std::erase(answers, "y");
        std::erase(answers, "yes");
    }
    return answers;
}

bool wantsOnlyAMark(std::string_view reply) {
    // The line above the prompt may be a mere legend, as in "You are X, and I am O."
    return asksForMark(ScreenEnd(closingLines(reply, 1).text)) && !wantsYesOrNo(reply);
}

bool wantsYesOrNo(std::string_view reply) {
    return offersYesOrNo(ScreenEnd(reply).question);
}

bool seemsToAskForMove(std::string_view reply) {
    const Phrase prompt = closingLines(reply, 1);
    if (asksForName(prompt)) {
        return false;
    }
    if (prompt.mentions(Topic::Move)) {
        return true;
    }
    // A prompt below a board is taken to want a move, unless it plainly wants something else.
    return hasAnyBoard(reply) && !offersTwoChoices(prompt) && !showsNumberedMenu(reply);
}

} // namespace ttt
