// Games against the computer: no correct program is accused, and each fault costs its own check.
#include "base/text.hpp"
#include "checker/support/in_process.hpp"
#include "submissions/solitaire.hpp"
#include "support/checks.hpp"

namespace {

Examined examineSolitaire(const std::string& traits, bool mustBeUnbeatable = false,
                          const ttt::Lines& before = {}) {
    const auto words = ttt::splitWords(traits);
    const auto gameFor = [chosen =
                              std::set<std::string>(words.begin(), words.end())](unsigned seed) {
        return [&chosen, seed](std::istream& in, std::ostream& out, std::size_t /*start*/) {
            solitaire::Homework(chosen, in, out, seed).run();
        };
    };
    return examineSeeded(gameFor, {.before = before, .opponent = ttt::Opponent::Computer},
                         mustBeUnbeatable);
}

} // namespace

BOOST_AUTO_TEST_SUITE(against_computer)

BOOST_AUTO_TEST_CASE(correct_programs_lose_only_unbeatable) {
    for (const char* traits :
         {"", "opens play-again", "coin menu", "first-free restarts", "opens restarts",
          "hides-moves hides-last-move", "opens hides-last-move play-again", "pauses forks menu",
          "oh-no", "spanish", "opens commentary", "coin spacers"}) {
        const Examined result = examineSolitaire(traits);
        BOOST_CHECK_MESSAGE(result.problems() == "unbeatable:fail",
                            traits << ": " << result.problems());
        BOOST_TEST(result.starts <= 400U);
    }
}

BOOST_AUTO_TEST_CASE(a_menu_is_followed_to_either_opponent) {
    const ttt::Hints computer{.opponent = ttt::Opponent::Computer};
    BOOST_TEST(examineInProcess(chameleonWith("pick-opponent names"), computer).problems() ==
               "unbeatable:fail");
    BOOST_TEST(examineInProcess(chameleonWith(""), computer).check("wins").cause == "no-computer");
    BOOST_TEST(holds(examineInProcess(chameleonWith("computer")).check("wins").advice,
                     "--opponent computer"));
}

BOOST_AUTO_TEST_CASE(each_fault_costs_its_own_check) {
    const std::string faults[][3] = {
        {"overwrites", "computer-moves:fail", "reply-overwrites"},
        {"tries-once", "computer-moves:fail", "reply-missing"},
        {"moves-twice", "computer-moves:fail", "reply-doubled"},
        {"moves-after-losing", "computer-moves:fail", "reply-after-end"},
        {"moves-after-losing hides-moves", "computer-moves:fail", "reply-after-end"},
        {"misses-diagonal", "wins:fail", "missed-line"},
        {"misses-diagonal opens hides-moves", "wins:fail", "missed-line"},
        {"misses-diagonal hides-moves hides-last-move", "wins:fail", "missed-line"},
        {"false-line hides-last-move", "no-early-end:fail", "false-win"},
        {"overlooks-two-cells", "no-early-end:fail", "early-tie"},
        {"tie-then-winner oh-no", "ties:fail", "tie-also-called-win"},
        {"tie-first", "last-move-win:fail", "last-win-called-tie"},
        {"tie-first opens", "last-move-win:fail", "last-win-called-tie"},
        {"tie-then-winner", "ties:fail", "tie-also-called-win"},
        {"hangs-when-full", "ties:fail", "endless-loop"},
        {"swaps-winner", "winner-named:fail", "wrong-winner"},
        {"both-wins coin", "winner-named:fail", "wrong-winner"},
        {"loses-turn", "taken-cell:fail out-of-range:fail non-number:fail", "turn-lost"},
    };
    for (const auto& [traits, problems, cause] : faults) {
        const Examined result = examineSolitaire(traits);
        const ttt::WordedCheck& check = result.check(problems.substr(0, problems.find(':')));
        BOOST_TEST_CONTEXT(traits) {
            BOOST_CHECK_MESSAGE(result.problems() == problems + " unbeatable:fail",
                                result.problems());
            BOOST_TEST(check.cause == cause);
            BOOST_TEST(!check.hint.empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(a_result_that_may_name_the_wrong_side_is_unknown) {
    BOOST_TEST(examineSolitaire("spanish swaps-winner").problems() ==
               "winner-named:unknown unbeatable:fail");
}

BOOST_AUTO_TEST_CASE(endings_that_cannot_be_reached_pass_and_are_counted) {
    const Examined perfect = examineSolitaire("perfect");
    BOOST_TEST(perfect.problems() == "");
    BOOST_TEST(holds(ttt::joined(perfect.notes, "\n"), "9 of the 18 endings were seen"));
    BOOST_TEST(holds(ttt::joined(examineSolitaire("").notes, "\n"), "18 of the 18 endings"));
}

BOOST_AUTO_TEST_CASE(a_pass_of_unbeatable_says_whether_every_line_was_tried) {
    BOOST_TEST(holds(examineSolitaire("perfect").check("unbeatable").message, "not every line"));
    const Examined result = examineSolitaire("perfect", true);
    BOOST_TEST(result.problems() == "");
    BOOST_TEST(result.check("unbeatable").message == "every line of play was tried");
    BOOST_TEST(result.starts > 400U);
}

BOOST_AUTO_TEST_CASE(with_points_it_passes_only_if_every_line_was_followed) {
    BOOST_TEST(examineSolitaire("perfect moves-twice", true).check("unbeatable").cause ==
               "lines-left-untried");
}

BOOST_AUTO_TEST_CASE(it_fails_with_the_shortest_win_that_was_found) {
    BOOST_TEST(ttt::splitLines(examineSolitaire("").check("unbeatable").input).size() == 3U);
    BOOST_TEST(ttt::splitLines(examineSolitaire("forks").check("unbeatable").input).size() == 4U);
}

BOOST_AUTO_TEST_CASE(an_easy_level_costs_nothing_if_another_resists) {
    BOOST_TEST(examineSolitaire("levels", true).check("unbeatable").cause == "beaten-at-one-level");
    BOOST_TEST(examineSolitaire("levels", true, {"2"}).problems() == "");
    BOOST_TEST(examineSolitaire("menu", true).check("unbeatable").cause == "beaten");
}

BOOST_AUTO_TEST_SUITE_END()
