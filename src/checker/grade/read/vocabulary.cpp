#include "grade/read/vocabulary.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <unordered_map>
#include <utility>

namespace ttt {
namespace {

// In the order of Topic. `stem-` matches the start of a word. `-part-` matches inside one, for
// scripts that are written without spaces.
constexpr std::string_view WORDS[] = {
    "win wins winner winners won victory victorious champion congrat- beats defeats "
    "gana ganas gano ganó ganado- ganaste ganh- venceu vence vencedor- vitoria vitória victoria "
    "gagn- vainqueur victoire gewinn- gewonnen sieg- vince vinto vincitore wint winnaar vinner "
    "wygr- zwyci- vyhr- kazan- menang pemenang thắng побед- выигр- перем- "
    "-胜- -赢- -勝- -贏- -승리- -이겼- -우승-",

    "tie tied ties draw drawn draws drew stalemate deadlock cat cats scratch "
    "empat- velha nul nulle égalité egalite unentschieden pareggio patta remis remíza gelijkspel "
    "oavgjort berabere seri imbang hòa ничь- нічи- -平局- -平手- -和局- -引き分け- -무승부- -비겼-",

    "lose loses lost loser loose looses defeated perd- verl- проигр-",

    "no not nobody noone none neither nothing without cannot nadie ningun- ningún nenhum ninguem "
    "ninguém não nao sem sin personne aucun pas kein- niemand nessun- nikt brak tidak никто нет не",

    "score scores scoreboard ties draws empates tally total placar marcador punkte счет счёт",

    "again another restart replay rematch yes menu novamente nuevo otra rejouer nochmal снова еще",

    "quit exit stop end resign forfeit leave salir sair quitter beenden выход",

    "name names nickname nombre- nome- nom prénom pseudo nama naam imie imię имя isim- adı- tên "
    "ime meno jméno",
    "start starts first begin begins começa empieza comienza commence inizia beginnt",
    "row rows column col cell position square spot move box slot coordinates linha coluna fila "
    "posi- casilla ligne case riga zeile",
    "computer comp cpu pc ai ia bot machine single solo comput- ordinat- máquina maquina "
    "bilgisayar-",
    "two multi- friend person pvp human dois dos deux due zwei iki players jogadores jugadores "
    "joueurs "
    "giocatori amigo",
    "over ended finished thanks thank bye goodbye",
    "sorry opponent other luck",
};

constexpr std::string_view PLAYER_WORDS =
    "player p user jugador jogador joueur spieler giocatore speler gracz oyuncu pemain игрок-";

/// As in "Player no. 1".
constexpr std::string_view NUMBER_WORDS = "number num no nr numero número numéro";

bool matchesPattern(std::string_view token, std::string_view pattern) {
    if (pattern.starts_with('-')) {
        return contains(token, pattern.substr(1, pattern.size() - 2));
    }
    return pattern.ends_with('-') ? token.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : token == pattern;
}

bool isListed(std::string_view token, std::string_view list) {
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(' ', start), list.size());
        if (matchesPattern(token, list.substr(start, end - start))) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

/// A bit for each Topic. The answers are remembered, since programs use few words many times over.
unsigned topicsOf(const std::string& token) {
    constexpr std::size_t MAX_REMEMBERED = 4096;
    thread_local std::unordered_map<std::string, unsigned> known;
    if (known.size() == MAX_REMEMBERED) {
        known.clear();
    }
    const auto [entry, isNew] = known.try_emplace(token);
    if (isNew) {
        for (unsigned topic = 0; topic < std::size(WORDS); ++topic) {
            if (isListed(token, WORDS[topic])) {
                entry->second |= 1U << topic;
            }
        }
    }
    return entry->second;
}

bool isAbout(const std::string& token, Topic topic) {
    return (topicsOf(token) >> static_cast<unsigned>(topic) & 1U) != 0;
}

Tokens symbolsOf(std::string_view text) {
    Tokens symbols;
    for (std::string_view word : splitWords(text)) {
        word.remove_prefix(std::min(word.find_first_not_of("([<'\""), word.size()));
        word = word.substr(0, word.find_last_not_of(")]>'\"!.,:") + 1);
        const bool standsAlone = word.size() == 1;
        while (!word.empty()) {
            const char32_t character = takeCharacter(word);
            // An ASCII sign inside a word, like the dash of "1-9", is only punctuation.
            const bool isLoneSign = standsAlone && !isDigit(static_cast<char>(character));
            if (!isLetter(character) && (character > 0x7F || isLoneSign)) {
                appendUtf8(symbols.emplace_back(), character);
            }
        }
    }
    return symbols;
}

enum class Kind { Other, Letter, Digit };

Kind kindOf(char32_t character) {
    if (character < 0x80 && isDigit(static_cast<char>(character))) {
        return Kind::Digit;
    }
    return isLetter(character) || isStray(character) ? Kind::Letter : Kind::Other;
}

bool isNumber(const std::string& token) {
    return isDigit(token.front());
}

bool namesAPlayer(const std::string& token) {
    return token.front() == '@' || token.find_first_not_of("xo") == std::string::npos ||
           token == lowerCase(PLAYER_NAMES[0]) || token == lowerCase(PLAYER_NAMES[1]);
}

/// One letter, even repeated, is more likely a cell or a label.
bool isWord(std::string_view token) {
    const char32_t first = takeCharacter(token);
    while (!token.empty()) {
        if (takeCharacter(token) != first) {
            return true;
        }
    }
    return first >= 0x4E00 && first < 0xA000; // A Chinese character is a word by itself.
}

/// Adds `token`, or joins it to those before it: "player", "no" and "1" become `@1`.
void addToken(Tokens& tokens, std::string token) {
    if (isNumber(token) && tokens.size() >= 2 && isListed(tokens.back(), NUMBER_WORDS) &&
        isListed(tokens[tokens.size() - 2], PLAYER_WORDS)) {
        tokens.pop_back();
    }
    const bool afterPlayer = !tokens.empty() && isListed(tokens.back(), PLAYER_WORDS);
    if (afterPlayer && (token == "one" || token == "two")) {
        token = token == "one" ? "1" : "2";
    }
    if (afterPlayer && isNumber(token)) {
        tokens.back() = '@' + token;
    } else if (isNumber(token) && tokens.size() >= 2 && tokens.back() == "x" &&
               tokens[tokens.size() - 2] == token) {
        tokens.pop_back(); // That was the `x` of "3 x 3".
    } else if (token == "t" && !tokens.empty() && tokens.back().ends_with('n')) {
        tokens.back() = "not"; // From "didn't" or "won't".
    } else if (!tokens.empty() && tokens.back() == "o" && isListed(token, "jog- venced- ganhad-")) {
        tokens.back() = std::move(token); // The `o` of "O jogador X" is Portuguese for "the".
    } else {
        tokens.push_back(std::move(token));
    }
}

} // namespace

Tokens tokensOf(std::string_view text) {
    Tokens tokens;
    std::string token;
    Kind previous = Kind::Other;
    while (!text.empty() || !token.empty()) {
        const char32_t character = text.empty() ? U' ' : takeCharacter(text);
        const Kind kind = kindOf(character);
        if (kind != previous && !token.empty()) {
            addToken(tokens, std::exchange(token, ""));
        }
        if (kind != Kind::Other) {
            appendUtf8(token, smallLetter(character));
        }
        previous = kind;
    }
    return tokens;
}

Phrases clausesIn(const Phrase& line) {
    std::string text = line.text;
    std::ranges::replace_if(
        text, [](char letter) { return isOneOf(letter, std::string_view(".!?,;")); }, '\n');
    Phrases clauses;
    for (const std::string_view part : splitLines(text)) {
        clauses.emplace_back(part);
    }
    return clauses;
}

std::string promptForm(std::string_view reply) {
    return Phrase(lastLineOf(reply)).form;
}

bool claimsNewWin(std::string_view reply, std::string_view earlier) {
    return std::ranges::any_of(splitLines(reply), [&](std::string_view line) {
        return Phrase(line).claimsWin() && !contains(earlier, line);
    });
}

bool Phrase::names(const Tokens& labels) const {
    return std::ranges::any_of(
        labels, [&](auto& label) { return isOneOf(label, tokens) || isOneOf(label, symbols); });
}

bool Phrase::hasWord(std::string_view word) const {
    constexpr std::string_view PUNCTUATION = "()[]<>'\",.:;=?!";
    std::string spaced = text;
    std::ranges::replace_if(
        spaced, [&](char letter) { return isOneOf(letter, PUNCTUATION); }, ' ');
    return isOneOf(word, splitWords(spaced));
}

Phrase::Phrase(std::string_view line)
    : text(trimmed(line)), tokens(tokensOf(line)), symbols(symbolsOf(line)) {
    for (const std::string& token : tokens) {
        topics |= topicsOf(token);
        if (namesAPlayer(token)) {
            shape += shape.ends_with("@ ") ? "" : "@ ";
            form += token.front() == '@' ? "player " : "";
        } else if (isNumber(token)) {
            shape += "# ";
        } else {
            shape += token + ' ';
            form += isWord(token) ? token + ' ' : "";
        }
    }
}

bool Phrase::speaksOfTie() const {
    // "No winner" is a tie, but the "no" of "Oh no! I win" or "Again, yes or no?" negates nothing.
    const auto deniesWin = [](const Phrase& phrase) {
        return phrase.mentions(Topic::Win) && phrase.mentions(Topic::Negation);
    };
    if (mentions(Topic::Tie)) {
        return true;
    }
    if (!deniesWin(*this) || mentions(Topic::Again) || hasPlayer()) {
        return false;
    }
    return std::ranges::any_of(clausesIn(*this), deniesWin);
}

bool Phrase::speaksOfWin() const {
    return (mentions(Topic::Win) || mentions(Topic::Loss)) && !speaksOfTie();
}

bool Phrase::isTally() const {
    const auto isResult = [](const std::string& token) {
        return isAbout(token, Topic::Win) || isAbout(token, Topic::Tie) ||
               isListed(token, "game games time times round rounds");
    };
    const auto isCount = [&](const std::string& first, const std::string& second) {
        return (isNumber(first) && isResult(second)) || (isResult(first) && isNumber(second));
    };
    return mentions(Topic::Score) || shape.ends_with("# ") ||
           std::ranges::adjacent_find(tokens, isCount) != tokens.end();
}

} // namespace ttt
