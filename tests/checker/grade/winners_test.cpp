// Each rule of WinnerJudge, on the results that it is there for.
#include "base/text.hpp"
#include "grade/model/suite.hpp"
#include "grade/rule/winner_judge.hpp"
#include "support/checks.hpp"

namespace {

using ttt::Cause;

/// A won game between X, who types first, and O.
struct WonGame {
    std::string result;
    ttt::Mark winner = ttt::Mark::X;
    ttt::Labels labels = {{{"x"}, {"o"}}};
    std::optional<ttt::Mark> computer;
    std::size_t opening = 0;
    std::string art;
};

WonGame xWon(const std::string& result) {
    return {.result = result};
}

WonGame oWon(const std::string& result) {
    return {.result = result, .winner = ttt::Mark::O};
}

/// What the judge finds in the first of a program's wins. None is a pass.
std::optional<Cause> causeInFirstOf(const std::vector<WonGame>& won) {
    std::vector<ttt::Game> games(won.size());
    std::vector<ttt::CalledWin> wins;
    for (std::size_t at = 0; at < won.size(); ++at) {
        ttt::Game& game = games[at];
        game.plan.game = ttt::shortestWin(won[at].winner, ttt::LINES[0], ttt::LINES[0][0]);
        game.computer = won[at].computer;
        game.observed.labels = won[at].labels;
        game.observed.opening = won[at].opening;
        game.observed.art = won[at].art;
        wins.push_back({&game});
        for (const std::string_view line : ttt::splitLines(won[at].result)) {
            wins.back().result.emplace_back(line);
        }
    }
    return ttt::WinnerJudge(wins).judge(wins.front()).cause;
}

bool firstPasses(const std::vector<WonGame>& won) {
    return !causeInFirstOf(won);
}

bool firstHas(Cause cause, const std::vector<WonGame>& won) {
    return causeInFirstOf(won) == cause;
}

std::vector<WonGame> withComputerAsO(std::vector<WonGame> won) {
    for (WonGame& game : won) {
        game.computer = ttt::Mark::O;
    }
    return won;
}

std::vector<WonGame> promptedByNumber(std::vector<WonGame> won) {
    for (WonGame& game : won) {
        game.labels = {{{"x", "@1"}, {"o", "@2"}}};
    }
    return won;
}

} // namespace

BOOST_AUTO_TEST_SUITE(winners)

BOOST_AUTO_TEST_CASE(the_loser_must_not_be_called_the_winner) {
    BOOST_TEST(firstPasses({xWon("X wins")}));
    BOOST_TEST(firstPasses({xWon("Somebody wins")}));
    BOOST_TEST(firstHas(Cause::WrongWinner, {xWon("O wins")}));
}

BOOST_AUTO_TEST_CASE(the_winner_must_not_be_called_the_loser) {
    BOOST_TEST(firstPasses({xWon("O loses")}));
    BOOST_TEST(firstHas(Cause::WrongWinner, {xWon("X loses")}));
}

BOOST_AUTO_TEST_CASE(a_win_that_is_only_hoped_for_is_no_result) {
    BOOST_TEST(firstPasses({xWon("O might win next time")}));
    BOOST_TEST(firstHas(Cause::WrongWinner, {xWon("O win")}));
}

BOOST_AUTO_TEST_CASE(a_name_may_stand_apart_from_the_verb) {
    BOOST_TEST(firstHas(Cause::WrongWinner, {xWon("O, you win")}));
    BOOST_TEST(firstPasses({xWon("Sorry O, your opponent wins")}));
}

BOOST_AUTO_TEST_CASE(a_clause_may_name_both_only_if_it_always_does) {
    BOOST_TEST(firstPasses({xWon("X wins against O"), oWon("O wins against X")}));

    const ttt::Labels numbered = {{{"x", "@1"}, {"o", "@2"}}};
    const WonGame odd = {.result = "Player 1 [O] wins", .labels = numbered};
    WonGame usual = {.result = "Player 1 [X] wins", .labels = numbered};
    BOOST_TEST(firstHas(Cause::WrongWinner, {odd, usual}));
    usual.opening = 1; // As if a coin had dealt the marks.
    BOOST_TEST(firstPasses({odd, usual}));
}

BOOST_AUTO_TEST_CASE(the_loser_may_be_consoled_but_not_in_the_winners_words) {
    BOOST_TEST(firstPasses({xWon("X wins!\nO wins a sticker")}));
    BOOST_TEST(firstHas(Cause::BothNamedWinners, {xWon("X wins!\nO wins!")}));
}

BOOST_AUTO_TEST_CASE(a_name_that_other_wins_have_must_not_be_left_out) {
    BOOST_TEST(firstPasses({xWon("The winner is")}));
    BOOST_TEST(firstHas(Cause::WrongWinner, {xWon("The winner is"), xWon("The winner is X")}));
}

BOOST_AUTO_TEST_CASE(against_the_computer_you_is_a_name) {
    BOOST_TEST(firstPasses({xWon("You lose")}));
    BOOST_TEST(firstPasses(withComputerAsO({xWon("You win")})));
    BOOST_TEST(firstHas(Cause::WrongWinner, withComputerAsO({xWon("You lose")})));
    for (const char* ours : {"Congratulations, you beat the computer!", "You have defeated me",
                             "You won against the computer", "Player wins", "Ann wins the game"}) {
        BOOST_CHECK_MESSAGE(firstPasses(withComputerAsO({xWon(ours)})), ours);
        BOOST_CHECK_MESSAGE(firstHas(Cause::WrongWinner, withComputerAsO({oWon(ours)})), ours);
    }
    for (const char* its : {"Sorry, the computer beat you.", "You lost to the computer",
                            "You are defeated by the computer", "I win this round"}) {
        BOOST_CHECK_MESSAGE(firstPasses(withComputerAsO({oWon(its)})), its);
        BOOST_CHECK_MESSAGE(firstHas(Cause::WrongWinner, withComputerAsO({xWon(its)})), its);
    }
}

BOOST_AUTO_TEST_CASE(players_may_be_numbered_only_in_results) {
    BOOST_TEST(firstPasses({xWon("Player 1 wins"), oWon("Player 2 wins")}));
    BOOST_TEST(firstHas(Cause::WrongWinner, {oWon("Player 1 wins"), xWon("Player 1 wins")}));
    BOOST_TEST(firstHas(Cause::NumbersUnexplained, {xWon("Player 2 wins"), oWon("Player 1 wins")}));
    BOOST_TEST(firstHas(Cause::NumbersUnexplained,
                        {xWon("Player 2 (X) wins"), oWon("Player 1 (O) wins")}));
    BOOST_TEST(firstHas(Cause::NumbersUnexplained,
                        {xWon("The second player wins"), oWon("The first player wins")}));
    BOOST_TEST(firstHas(Cause::NumbersUnexplained,
                        withComputerAsO({xWon("Player 2 wins"), oWon("Player 1 wins")})));
}

BOOST_AUTO_TEST_CASE(both_winners_must_not_have_one_number) {
    BOOST_TEST(firstPasses({oWon("Player 2 (O) wins"), xWon("Player 1 (X) wins")}));
    BOOST_TEST(firstPasses({oWon("Player 1 loses"), xWon("Player 1 wins")}));
    const std::vector<WonGame> ones = {oWon("Player 1 (O) wins"), xWon("Player 1 (X) wins")};
    BOOST_TEST(firstHas(Cause::WrongWinner, ones));
    BOOST_TEST(firstHas(Cause::WrongWinner, promptedByNumber(ones)));
    BOOST_TEST(
        firstHas(Cause::WrongWinner, {xWon("Player 2 (X) wins"), oWon("Player 2 (O) wins")}));
}

BOOST_AUTO_TEST_CASE(a_name_that_may_be_the_other_players_is_a_doubt) {
    const auto isDoubt = [](const std::string& forO, const std::string& forX) {
        return firstHas(Cause::NameUnclear, {oWon(forO), xWon(forX)});
    };
    BOOST_TEST(isDoubt("Player 1 wins with O", "Player 1 wins with X"));
    BOOST_TEST(isDoubt("Well done, Player 1. O wins.", "Well done, Player 1. X wins."));
    BOOST_TEST(isDoubt("Pelaaja 1 voitti", "Pelaaja 1 voitti"));
    BOOST_TEST(isDoubt("Red wins", "Red wins"));
    BOOST_TEST(firstHas(Cause::NameUnclear,
                        promptedByNumber({xWon("Player 2 (X) wins"), oWon("Player 2 (O) wins"),
                                          oWon("Player 1 (O) wins")})));
    BOOST_TEST(firstPasses({oWon("Blue wins"), xWon("Red wins")}));
    BOOST_TEST(firstPasses({oWon("O wins round 1"), xWon("X wins round 1")}));
    for (const char* nameless : {"We have a winner!", "Il y a un gagnant", "Tenemos un ganador",
                                 "Temos um vencedor", "Es gibt einen Gewinner"}) {
        BOOST_CHECK_MESSAGE(firstPasses({oWon(nameless), xWon(nameless)}), nameless);
    }
}

BOOST_AUTO_TEST_CASE(a_mark_may_be_an_ordinary_word) {
    const ttt::Labels named = {{{"x", "ann"}, {"o", "bob"}}};
    const WonGame anns = {.result = "O campeao venceu", .labels = named};
    const WonGame bobs = {.result = "O grande Bob venceu", .winner = ttt::Mark::O, .labels = named};
    BOOST_TEST(firstPasses({anns, bobs}));
    BOOST_TEST(firstHas(Cause::WrongWinner, {xWon("O wins"), oWon("O wins")}));
}

BOOST_AUTO_TEST_CASE(a_picture_is_a_doubt) {
    BOOST_TEST(firstHas(Cause::ResultIsPicture, {{.art = "\\ /\n /\n/ \\\n"}}));
}

BOOST_AUTO_TEST_CASE(only_the_loser_in_unknown_words_is_a_doubt) {
    BOOST_TEST(firstPasses({xWon("Voittaja on X")}));
    BOOST_TEST(firstHas(Cause::OnlyLoserNamed, {xWon("Voittaja on O")}));
}

BOOST_AUTO_TEST_CASE(no_point_for_the_winner_is_a_doubt) {
    BOOST_TEST(firstPasses({xWon("Score: X 1, O 0")}));
    BOOST_TEST(firstHas(Cause::ResultUnclear, {xWon("Score: X 0, O 1")}));
}

BOOST_AUTO_TEST_CASE(one_result_for_both_winners_is_a_doubt) {
    BOOST_TEST(
        firstHas(Cause::BothAlwaysNamed, {xWon("X wins against O"), oWon("X wins against O")}));
}

BOOST_AUTO_TEST_CASE(against_the_computer_a_pass_needs_a_result_that_can_be_read) {
    const auto isDoubt = [](const std::string& ours, const std::string& its) {
        return firstHas(Cause::WinnerUnclear, withComputerAsO({xWon(ours), oWon(its)}));
    };
    BOOST_TEST(!isDoubt("Ganaste", "Perdiste"));
    BOOST_TEST(isDoubt("Ganaste", "Ganaste"));
    BOOST_TEST(isDoubt("Perdiste", "Ganaste"));
    BOOST_TEST(isDoubt("Gana la computadora", "Ganaste"));
    BOOST_TEST(!isDoubt("Ganaste", "Gana la computadora"));
    BOOST_TEST(!isDoubt("Nicely played", "The computer wins"));
    BOOST_TEST(isDoubt("Too bad", "Nicely played"));
    BOOST_TEST(isDoubt("Ich habe gewonnen", "Du hast gewonnen"));
    BOOST_TEST(
        isDoubt("The computer outplayed you", "Congratulations, you outplayed the computer"));
}

BOOST_AUTO_TEST_SUITE_END()
