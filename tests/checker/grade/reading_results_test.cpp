// Each rule by which the end of a game is called a win or a tie, on the text that it is there for.
#include "base/text.hpp"
#include "grade/read/results.hpp"
#include "support/checks.hpp"

namespace {

using ttt::Call;

ttt::Phrases newsOf(std::string_view text) {
    ttt::Phrases news;
    for (const std::string_view line : ttt::splitLines(text)) {
        news.emplace_back(line);
    }
    return news;
}

/// A game that the program stopped at its end. A text that begins with # stands for art.
ttt::Game gameEndingIn(std::string_view cells, std::string_view text) {
    ttt::Game game;
    for (const char index : cells) {
        game.plan.game.play(ttt::Cell::fromIndex(index - '0'));
    }
    game.observed.end = ttt::Observation::End::Stopped;
    game.observed.last.move = cells.size();
    if (text.starts_with('#')) {
        game.observed.art = text;
    } else {
        game.observed.last.news = newsOf(text);
    }
    return game;
}

ttt::Game ninthMoveWin(std::string_view text) {
    return gameEndingIn("012354768", text);
}

ttt::Game tiedGame(std::string_view text) {
    return gameEndingIn("318625740", text);
}

ttt::Game thenExits(ttt::Game game) {
    game.observed.saidNothingNew = true;
    game.observed.ending = ttt::Ending();
    return game;
}

/// What a program says after an early win of each player, and after a tie. It does not end the
/// games that are left out.
struct Speaker {
    std::optional<std::string> xWins;
    std::optional<std::string> oWins;
    std::optional<std::string> tie;

    ttt::Announcements heard(std::vector<ttt::Game> games = {}) const {
        if (xWins && oWins) {
            games.push_back(gameEndingIn("03142", *xWins));
            games.push_back(gameEndingIn("031485", *oWins));
        }
        if (tie) {
            games.push_back(tiedGame(*tie));
        }
        return ttt::Announcements(games);
    }

    Call callOf(const ttt::Game& won) const { return heard({won}).callOfWin(won); }
    Call callOfWin(std::string_view text) const { return callOf(ninthMoveWin(text)); }

    Speaker tying(const std::string& text) const {
        return {.xWins = xWins, .oWins = oWins, .tie = text};
    }
    Call callOfTie(const std::string& text) const {
        return tying(text).heard().callOfTie(tiedGame(text));
    }
};

Speaker winningWith(const std::string& xWins, const std::string& oWins) {
    return {.xWins = xWins, .oWins = oWins};
}

struct Speakers {
    Speaker english = winningWith("X wins!", "O wins!").tying("It's a tie!");
    Speaker finnish = winningWith("Pelaaja X voitti!", "Pelaaja O voitti!").tying("Tasapeli");
    Speaker scoring = winningWith("Score: X 1, O 0", "Score: X 0, O 1").tying("Score: X 0, O 0");
    Speaker neverTies = winningWith("X wins!", "O wins!");
    Speaker nameless = winningWith("TRIS", "TRIS");
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(reading_results, Speakers)

BOOST_AUTO_TEST_CASE(the_four_levels_of_a_line) {
    const ttt::Phrase line("Player 2 (O) wins in 6 moves!");
    BOOST_CHECK((line.tokens == ttt::Tokens{"@2", "o", "wins", "in", "6", "moves"}));
    BOOST_CHECK_EQUAL(line.shape, "@ wins in # moves ");
    BOOST_CHECK_EQUAL(line.form, "player wins in moves ");
}

BOOST_AUTO_TEST_CASE(lines_that_follow_every_game) {
    const auto keeps = [](const Speaker& speaker, std::string_view line) {
        return !speaker.heard().resultIn(newsOf(line)).empty();
    };
    const auto always = [](const std::string& line) { return winningWith(line, line).tying(line); };
    BOOST_CHECK(keeps(english, "Well done"));
    BOOST_CHECK(!keeps(always("Well done"), "Well done"));
    BOOST_CHECK(!keeps(english, "Play again?"));
    BOOST_CHECK(keeps(english, "X wins! Play again?"));
    BOOST_CHECK(keeps(scoring, "Score: X 1, O 0"));
    BOOST_CHECK(keeps(always("X is the winner"), "X is the winner"));
    BOOST_CHECK(keeps(always("It is a tie"), "It is a tie"));
    BOOST_CHECK(!keeps(always("X wins in 5 moves"), "X wins in 5 moves"));
    const auto besideResults = [](const std::string& line) {
        return winningWith("X wins!\n" + line, "O wins!\n" + line).tying("Draw\n" + line);
    };
    BOOST_CHECK(!keeps(besideResults("May X win"), "May X win"));
    BOOST_CHECK(!keeps(besideResults("A full board is a tie"), "A full board is a tie"));
}

BOOST_AUTO_TEST_CASE(keywords_for_a_win) {
    BOOST_CHECK(english.callOfWin("We have a champion") == Call::Win);
    BOOST_CHECK(english.callOfWin("X wins and avoids a draw") == Call::Win);
    const Speaker generous = english.tying("You are both winners");
    BOOST_CHECK(generous.callOfWin("You are both winners") == Call::Tie);
}

BOOST_AUTO_TEST_CASE(keywords_for_a_tie) {
    BOOST_CHECK(english.callOfWin("It's a tie!") == Call::Tie);
    BOOST_CHECK(english.callOfWin("X wins!\nIt's a tie!") == Call::Both);
    BOOST_CHECK(neverTies.callOfWin("X wins!\nDraw") == Call::Both);
    BOOST_CHECK(neverTies.callOfWin("X wins and avoids a draw") == Call::Win);
}

BOOST_AUTO_TEST_CASE(unknown_words) {
    BOOST_CHECK(finnish.callOfWin("Pelaaja X voitti!") == Call::Win);
    BOOST_CHECK(finnish.callOfWin("Tasapeli") == Call::Tie);
    BOOST_CHECK(finnish.callOfWin("Pelaaja X voitti!\nTasapeli") == Call::Unclear);
    BOOST_CHECK(finnish.callOfWin("Pelaaja X voitti!\nDraw") == Call::Tie);
    const Speaker terse = winningWith("Game over", "Game over");
    BOOST_CHECK(terse.callOfWin("Game over") == Call::Unclear);
    BOOST_CHECK(terse.tying("Draw").callOfWin("Game over") == Call::Win);
    BOOST_CHECK(winningWith("", "").tying("Tasapeli").callOfWin("Tasapeli") == Call::Unclear);
}

BOOST_AUTO_TEST_CASE(a_score_as_the_only_result) {
    BOOST_CHECK(scoring.callOfWin("Score: X 1, O 0") == Call::Win);
    BOOST_CHECK(scoring.callOfWin("Score: X 0, O 1") == Call::Unclear);
}

BOOST_AUTO_TEST_CASE(the_count_that_has_gone_up) {
    const ttt::Phrases counts = newsOf("X wins: 0\nO wins: 0\nDraws: 1");
    BOOST_CHECK(ttt::creditIn(counts, Call::Tie).has_value());
    BOOST_CHECK(!ttt::creditIn(counts, Call::Win).has_value());
}

BOOST_AUTO_TEST_CASE(large_letters) {
    const Speaker drawing = winningWith("# X", "# O").tying("# =");
    BOOST_CHECK(drawing.callOfWin("# X") == Call::Win);
    BOOST_CHECK(drawing.callOfWin("# =") == Call::Tie);
    BOOST_CHECK(drawing.callOfTie("# =") == Call::Tie);
    BOOST_CHECK(winningWith("# *", "# *").callOfTie("# *") == Call::Silence);
}

BOOST_AUTO_TEST_CASE(silence_after_a_win) {
    BOOST_CHECK(english.callOfWin("") == Call::Silence);
    BOOST_CHECK(english.callOfWin("Hienoa") == Call::Unclear);
    BOOST_CHECK(nameless.callOfWin("TRIS") == Call::Unclear);
    BOOST_CHECK(finnish.callOfWin("") == Call::Unclear);
    BOOST_CHECK(finnish.callOf(thenExits(ninthMoveWin(""))) == Call::Silence);
    const Speaker counting = winningWith("X wins: 1", "X wins: 1").tying("X wins: 1");
    BOOST_CHECK(counting.callOfWin("X wins: 1") == Call::Unclear);
}

BOOST_AUTO_TEST_CASE(a_winner_after_a_tie) {
    BOOST_CHECK(english.callOfTie("X wins!") == Call::Win);
    const Speaker numbering = winningWith("Player 1 wins", "Player 2 wins");
    BOOST_CHECK(numbering.callOfTie("Player 0 wins") == Call::Unclear);
    BOOST_CHECK(numbering.callOfTie("Draw\nPlayer 0 wins") == Call::Both);
    const Speaker denying = winningWith("O did not win", "X did not win");
    BOOST_CHECK(denying.callOfTie("O did not win") == Call::Unclear);
    BOOST_CHECK(winningWith("You win", "Oh no! I win").callOfTie("Oh no! I win") == Call::Win);
}

BOOST_AUTO_TEST_CASE(words_for_a_tie) {
    BOOST_CHECK(finnish.callOfTie("Tasapeli") == Call::Tie);
    BOOST_CHECK(winningWith("Winner: X", "Winner: O").callOfTie("Winner: -") == Call::Tie);
    BOOST_CHECK(Speaker().callOfTie("Tasapeli") == Call::Unclear);
    BOOST_CHECK(Speaker().callOfTie("It is a draw") == Call::Tie);
}

BOOST_AUTO_TEST_CASE(silence_after_a_tie) {
    BOOST_CHECK(english.callOfTie("") == Call::Silence);
    BOOST_CHECK(finnish.callOfTie("") == Call::Unclear);
    BOOST_CHECK(finnish.tying("").heard().callOfTie(thenExits(tiedGame(""))) == Call::Silence);
    BOOST_CHECK(scoring.heard().callOfTie(thenExits(tiedGame(*scoring.tie))) == Call::Unclear);
    ttt::Game counted = tiedGame("");
    counted.observed.mentionsTie = true;
    BOOST_CHECK(english.heard().callOfTie(counted) == Call::Unclear);
    const auto alwaysEndingIn = [](std::string_view text) {
        return ttt::Announcements({ninthMoveWin(text), tiedGame(text)}).callOfTie(tiedGame(text));
    };
    BOOST_CHECK(alwaysEndingIn("Thanks for playing.") == Call::Silence);
    BOOST_CHECK(alwaysEndingIn("Tasapeli") == Call::Unclear);
}

BOOST_AUTO_TEST_CASE(a_result_in_mid_game) {
    const auto endsGame = [](const Speaker& speaker, std::string_view text, bool askedForMove) {
        return speaker.heard().endsGame(newsOf(text), askedForMove);
    };
    const Speaker remarking = english.tying("No winner yet\nIt is a draw");
    BOOST_CHECK(endsGame(remarking, "X wins!", true));
    BOOST_CHECK(endsGame(remarking, "It is a draw", true));
    BOOST_CHECK(!endsGame(remarking, "No winner yet", true));
    BOOST_CHECK(!endsGame(remarking, "X is about to win", true));
    BOOST_CHECK(endsGame(english, "X wins!\nHienoa", false));
    BOOST_CHECK(endsGame(finnish, "Tasapeli", false));
    BOOST_CHECK(!endsGame(finnish, "Tasapeli\nHienoa", false));
}

BOOST_AUTO_TEST_SUITE_END()
