// Each word of the vocabulary has a sample sentence here, and does its job in that sentence.
#include "base/files.hpp"
#include "base/text.hpp"
#include "grade/read/vocabulary.hpp"
#include "support/checks.hpp"

#include <functional>
#include <set>

namespace {

using ttt::Phrase;
using ttt::Topic;

/// Words that do the same job.
struct WordGroup {
    std::function<bool(const Phrase&)> isAtWorkIn;

    /// The word is in brackets. Of a stem, such as `[Congrat]ulations`, only the listed part is.
    std::vector<std::string> samples;

    /// A sentence in which any word of the group works, in place of the `_`.
    std::string frame = "_";
};

WordGroup topic(Topic wanted, std::vector<std::string> samples) {
    return {[=](const Phrase& phrase) { return phrase.mentions(wanted); }, std::move(samples)};
}

bool startsWithPlayerOne(const Phrase& phrase) {
    return phrase.tokens.front() == "@1";
}

bool countsGames(const Phrase& phrase) {
    return phrase.isTally() && !phrase.mentions(Topic::Win) && !phrase.mentions(Topic::Tie) &&
           !phrase.mentions(Topic::Score);
}

/// The Portuguese article is not the mark O.
bool dropsTheArticle(const Phrase& phrase) {
    return phrase.tokens.front() != "o";
}

// clang-format off
std::vector<WordGroup> wordGroups() {
    return {
        topic(Topic::Win, {
            "You [win]!", "X [wins]", "The [winner] is O", "Two [winners]", "Ann has [won]",
            "[Victory] for X", "O is [victorious]", "X is the [champion]",
            "[Congrat]ulations, Bob", "X [beats] O", "O [defeats] X", "[Gana] X", "¡Tú [ganas]!",
            "[Gano] el jugador 1", "[Ganó] Ann", "El [ganado]r es X", "¡[Ganaste]!", "X [ganh]ou",
            "O [ganhad]or é X", "X [venceu]", "X [vence]", "Temos uma [vencedor]a",
            "[Vitoria] de X", "[Vitória] de X", "[Victoria] de X", "X a [gagn]é",
            "Le [vainqueur] est X", "[Victoire] de X", "X [gewinn]t", "X hat [gewonnen]",
            "X ist der [Sieg]er", "[Vince] X", "X ha [vinto]", "Il [vincitore] è X", "X [wint]",
            "De [winnaar] is X", "X [vinner]", "X [wygr]ywa", "[Zwyci]ęzca: X", "X [vyhr]ál",
            "X [kazan]dı", "X [menang]", "[Pemenang]: X", "X [thắng]", "[Побед]ил X",
            "X [выигр]ал", "[Перем]іг X", "玩家获[胜]了", "你[赢]了", "あなたの[勝]ちです",
            "你[贏]了", "당신의[승리]입니다", "당신이[이겼]습니다", "최종[우승]자",
        }),
        topic(Topic::Tie, {
            "It's a [tie]", "The game is [tied]", "Nobody likes [ties]", "A [draw]!",
            "Game [drawn]", "X [draws] with O", "You [drew]", "[Stalemate]", "[Deadlock]!",
            "The [cat] got it", "[Cats] game", "A [scratch] game", "Deu [empat]e", "Dos [empates]",
            "Deu [velha]", "Match [nul]", "Partie [nulle]", "[Égalité] !", "[Egalite] !",
            "Es steht [unentschieden]", "È un [pareggio]", "Partita [patta]", "Jest [remis]",
            "Je to [remíza]", "Het is [gelijkspel]", "Det blev [oavgjort]", "Oyun [berabere]",
            "Permainan [seri]", "Hasilnya [imbang]", "Ván cờ [hòa]", "[Ничь]я", "[Нічи]я",
            "双方[平局]了", "双方[平手]了", "本局[和局]了", "結果は[引き分け]です",
            "결과는[무승부]입니다", "둘이[비겼]습니다",
        }),
        topic(Topic::Loss, {
            "You [lose]", "O [loses]", "Bob has [lost]", "The [loser] is O", "You [loose]",
            "O [looses]", "O is [defeated]", "Você [perd]eu", "O hat [verl]oren", "Вы [проигр]али",
        }),
        topic(Topic::Negation, {
            "[No] winner", "X did [not] win", "[Nobody] wins", "[Noone] wins", "Winner: [none]",
            "[Neither] wins", "[Nothing] was won", "It ends [without] a winner",
            "You [cannot] win", "[Nadie] gana", "[Ningun]o gana", "[Ningún] ganador",
            "[Nenhum] vencedor", "[Ninguem] venceu", "[Ninguém] venceu", "[Não] houve vencedor",
            "[Nao] houve vencedor", "[Sem] vencedor", "[Sin] ganador", "[Personne] ne gagne",
            "[Aucun] gagnant", "[Pas] de gagnant", "[Kein]er gewinnt", "[Niemand] gewinnt",
            "[Nessun]o vince", "[Nikt] nie wygrał", "[Brak] zwycięzcy", "[Tidak] ada pemenang",
            "Победитель: [никто]", "Победителя [нет]", "Вы [не] выиграли",
        }),
        topic(Topic::Score, {
            "[Score]: 1 to 0", "The [scores] so far", "[Scoreboard]", "[Ties]: 2", "[Draws]: 2",
            "[Empates]: 2", "The [tally] is 1 to 0", "[Total]: 3", "[Placar]: 1 a 0",
            "[Marcador]: 1 a 0", "[Punkte]: 3", "[Счет] 1:0", "[Счёт] 1:0",
        }),
        topic(Topic::Again, {
            "Play [again]?", "[Another] game?", "Press R to [restart]", "[Replay]?",
            "A [rematch]?", "Type [yes] to go on", "Back to the [menu]", "Jogar [novamente]?",
            "¿Jugar de [nuevo]?", "¿[Otra] partida?", "[Rejouer] ?", "[Nochmal] spielen?",
            "Играть [снова]?", "[Еще] раз?",
        }),
        topic(Topic::Quit, {
            "Press Q to [quit]", "0 to [exit]", "Type 0 to [stop]", "0 will [end] the game",
            "Enter 0 to [resign]", "0 to [forfeit]", "0 to [leave]", "0 para [salir]",
            "0 para [sair]", "0 pour [quitter]", "0 zum [Beenden]", "0 - [выход]",
        }),
        topic(Topic::Name, {
            "Your [name]:", "Enter both [names]", "Pick a [nickname]", "Sus [nombre]s:",
            "Seus [nome]s:", "Votre [nom] :", "Votre [prénom] :", "Votre [pseudo] :",
            "[Nama] pemain:", "Je [naam]:", "Podaj [imie]:", "Podaj [imię]:", "Ваше [имя]:",
            "Oyuncu [isim]leri:", "[Adı]nız:", "Nhập [tên]:", "Unesite [ime]:", "Zadaj [meno]:",
            "Zadej [jméno]:",
        }),
        topic(Topic::Start, {
            "Who will [start]?", "X [starts]", "Who goes [first]?", "Who shall [begin]?",
            "O [begins]", "Quem [começa]?", "¿Quién [empieza]?", "¿Quién [comienza]?",
            "Qui [commence] ?", "Chi [inizia]?", "Wer [beginnt]?",
        }),
        topic(Topic::Move, {
            "Enter a [row]:", "The [rows] are 1 to 3", "Enter a [column]:", "[Col]:",
            "Pick a [cell]", "Choose a [position]", "Which [square]?", "Pick a [spot]",
            "Your [move]:", "Which [box]?", "Choose a [slot]", "Enter the [coordinates]",
            "Digite a [linha]", "Digite a [coluna]", "Elige una [fila]", "Escolha a [posi]ção",
            "Elige una [casilla]", "Quelle [ligne] ?", "Quelle [case] ?", "Scegli la [riga]",
            "Welche [Zeile]?",
        }),
        topic(Topic::Computer, {
            "Play the [computer]", "You vs [comp]", "Against the [CPU]", "Against the [PC]",
            "Play the [AI]", "Contra la [IA]", "Play a [bot]", "Against the [machine]",
            "[Single] player", "Play [solo]", "Contra o [comput]ador", "Contre l'[ordinat]eur",
            "Contra la [máquina]", "Contra la [maquina]", "[Bilgisayar]a karşı",
        }),
        topic(Topic::TwoPlayers, {
            "A game for [two]", "[Multi]player", "With a [friend]", "Against a [person]", "[PvP]",
            "Against a [human]", "Para [dois]", "Para [dos]", "À [deux]", "In [due]",
            "[Zwei] Spieler", "[Iki] oyuncu", "How many [players]?", "Quantos [jogadores]?",
            "¿Cuántos [jugadores]?", "Combien de [joueurs] ?", "Quanti [giocatori]?",
            "Con un [amigo]",
        }),
        topic(Topic::Farewell, {
            "Game [over]", "The game has [ended]", "[Finished]", "[Thanks] for playing",
            "[Thank] you", "[Bye]!", "[Goodbye]!",
        }),
        topic(Topic::Rival, {
            "[Sorry], Ann", "Your [opponent] wins", "The [other] player wins",
            "Better [luck] next time",
        }),
        {.isAtWorkIn = startsWithPlayerOne, .samples = {
            "[Player] 1 wins", "[P]1 wins", "[User] 1 wins", "[Jugador] 1 gana",
            "[Jogador] 1 venceu", "[Joueur] 1 gagne", "[Spieler] 1 gewinnt", "[Giocatore] 1 vince",
            "[Speler] 1 wint", "[Gracz] 1 wygrywa", "[Oyuncu] 1 kazandı", "[Pemain] 1 menang",
            "[Игрок]у 1 повезло",
        }, .frame = "_ 1"},
        {.isAtWorkIn = startsWithPlayerOne, .samples = {
            "Player [one] wins", "Player [number] 1 wins", "Player [num] 1 wins",
            "Player [no]. 1 wins", "Spieler [Nr]. 1 gewinnt", "Giocatore [numero] 1 vince",
            "Jugador [número] 1 gana", "Joueur [numéro] 1 gagne",
        }, .frame = "Player _ 1"},
        {.isAtWorkIn = countsGames, .samples = {
            "1 [game] so far", "2 [games] so far", "1 [time] so far", "2 [times] so far",
            "1 [round] so far", "2 [rounds] so far",
        }, .frame = "2 _ so far"},
        {.isAtWorkIn = dropsTheArticle, .samples = {
            "O [jog]ador X venceu", "O [venced]or é X", "O [vencedor] é X", "O [jogador] X venceu",
            "O [jogadores] X", "O [ganhad]or é X",
        }, .frame = "O _"},
    };
}
// clang-format on

struct MarkedSentence {
    explicit MarkedSentence(const std::string& marked)
        : before(marked.substr(0, marked.find('['))),
          word(marked.substr(before.size() + 1, marked.find(']') - before.size() - 1)),
          after(marked.substr(marked.find(']') + 1)) {}

    Phrase with(const std::string& filling) const { return Phrase(before + filling + after); }

    std::string before;
    std::string word;
    std::string after;
};

/// The lists are private to their source file, so we take each word that it has in quotes, less the
/// dashes that mark a stem.
std::set<std::string> quotedWords() {
    const std::string source =
        ttt::readFile(setting("ROOT") + "/src/checker/grade/read/vocabulary.cpp", 1);
    std::string quoted;
    for (const std::string_view line : ttt::splitLines(source)) {
        bool inQuotes = false;
        for (const char letter : ttt::replaced(line.substr(0, line.find("//")), "\\\"", "")) {
            inQuotes = inQuotes != (letter == '"');
            quoted += inQuotes && letter != '"' && letter != '-' ? letter : ' ';
        }
    }
    std::set<std::string> words;
    for (const std::string_view word : ttt::splitWords(quoted)) {
        if (ttt::tokensOf(word) == ttt::Tokens{std::string(word)} && !ttt::isDigit(word[0])) {
            words.emplace(word);
        }
    }
    return words;
}

} // namespace

BOOST_AUTO_TEST_SUITE(vocabulary)

BOOST_AUTO_TEST_CASE(each_sample_is_understood_through_its_word_alone) {
    for (const WordGroup& group : wordGroups()) {
        for (const std::string& marked : group.samples) {
            const MarkedSentence sample(marked);
            BOOST_CHECK_MESSAGE(group.isAtWorkIn(sample.with(sample.word)),
                                marked << " is not understood");
            BOOST_CHECK_MESSAGE(!group.isAtWorkIn(sample.with("zzz")),
                                marked << " does not need its word");
        }
    }
}

BOOST_AUTO_TEST_CASE(the_listed_words_are_those_of_the_samples) {
    const std::set<std::string> listed = quotedWords();
    for (const WordGroup& group : wordGroups()) {
        std::set<std::string> sampled;
        for (const std::string& marked : group.samples) {
            const std::string word = ttt::tokensOf(MarkedSentence(marked).word).at(0);
            sampled.insert(word);
            BOOST_CHECK_MESSAGE(listed.contains(word),
                                "the word of " << marked << " is not listed");
        }
        for (const std::string& word : listed) {
            if (group.isAtWorkIn(Phrase(ttt::replaced(group.frame, "_", word)))) {
                BOOST_CHECK_MESSAGE(sampled.contains(word),
                                    word << " needs a sample beside " << group.samples.front());
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
