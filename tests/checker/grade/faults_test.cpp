// Each kind of fault is caught by the right check, with an input that shows it.
#include "base/text.hpp"
#include "checker/support/in_process.hpp"
#include "expect/write.hpp"
#include "support/checks.hpp"

namespace {

struct Bug {
    std::string traits;
    std::string problems; ///< The first is the check that the rest is about.
    std::string message;
    std::size_t inputLines;
};

} // namespace

BOOST_AUTO_TEST_SUITE(faults)

BOOST_AUTO_TEST_CASE(each_fault_is_caught_and_reproduced) {
    const Bug faults[] = {
        {"misses-diagonal", "wins:fail", "X has the diagonal from 1,3 to 3,1, but the game goes on",
         10},
        {"misses-o-column cell", "wins:fail", "O has the column from 3 to 9, but the game goes on",
         6},
        {"misses-diagonal asks-mark", "wins:fail", "the game goes on", 15},
        {"never-wins misdraws", "wins:fail last-move-win:fail winner-named:fail board-shown:fail",
         "the game goes on", 10},
        {"empty-diagonal pick-mark", "no-early-end:fail taken-cell:unknown",
         "a win is called after 1 move", 3},
        {"plays-on", "wins:fail", "the game goes on", 10},
        {"plays-on runs-on cell", "wins:fail", "the game goes on", 5},
        {"plays-on tie-first", "wins:fail last-move-win:fail", "the game goes on", 10},
        {"tie-first", "last-move-win:fail", "calls it a tie", 18},
        {"tie-first finnish", "last-move-win:fail", "calls it a tie", 18},
        {"tie-first all-winners", "last-move-win:fail", "calls it a tie", 18},
        {"ninth-is-both play-again", "last-move-win:fail", "both a win and a tie", 18},
        {"ninth-is-both ties-only-wins", "last-move-win:fail ties:fail", "both a win and a tie",
         18},
        {"never-ties", "ties:fail", "asks for another move", 18},
        {"mute-tie", "ties:fail", "no tie is announced", 18},
        {"tie-is-win", "ties:fail", "calls it a win", 18},
        {"tie-at-eight", "last-move-win:fail no-early-end:fail", "a tie is called after 8 moves",
         16},
        {"false-line restarts", "no-early-end:fail", "a win is called after 5 moves", 10},
        {"crashes-late", "wins:fail last-move-win:fail ties:fail no-early-end:fail", "SIGSEGV", 14},
        {"swaps-winner", "winner-named:fail", "but the program says 'Player O wins'", 10},
        {"swaps-winner names", "winner-named:fail", "but the program says 'Bob wins'", 12},
        {"swaps-winner name-below", "winner-named:fail", "The winner is: O", 10},
        {"always-first numbered", "winner-named:fail", "'Player 1 wins'", 12},
        {"swaps-winner numbered player-no", "winner-named:fail", "'Player no 2 wins'", 10},
        {"always-first loses", "winner-named:fail", "'Player O loses'", 12},
        {"numbered number-and-mark corner-mark", "winner-named:fail", "'Player 1 [O] wins'", 10},
        {"both-win", "winner-named:fail", "both players", 10},
        {"draws-every-other", "board-shown:fail", "not shown between moves", 2},
        {"no-board", "board-shown:fail", "not shown", 2},
        {"overwrites", "taken-cell:fail", "a mark is overwritten", 4},
        {"overwrites-first", "taken-cell:fail", "a mark is overwritten", 14},
        {"negative-wraps", "out-of-range:fail", "after -1 as the row, a mark is placed", 2},
        {"clamps-column", "out-of-range:fail", "after 0 as the column, a mark is placed", 2},
        {"checks-once", "taken-cell:fail", "and then the taken cell", 6},
        {"loses-turn cell", "taken-cell:fail out-of-range:fail non-number:fail", "turn passes", 3},
        {"column-wraps", "out-of-range:fail", "after 4 as the column, a mark is placed", 2},
        {"crashes-on-99999", "out-of-range:fail", "SIGSEGV", 3},
        {"floods-on-letter", "non-number:fail", "prints without end", 1},
        {"spins cell", "non-number:fail", "stops answering", 1},
        {"never-wins", "wins:fail last-move-win:fail winner-named:fail", "the game goes on", 10},
        {"same-ending", "wins:fail last-move-win:fail ties:fail winner-named:fail",
         "no win is announced", 10},
        {"throws-at-result", "wins:fail last-move-win:fail ties:fail winner-named:fail",
         "crashes (NameError: winner)", 10},
        {"same-player",
         "wins:fail last-move-win:fail ties:fail no-early-end:fail winner-named:fail",
         "the same mark", 4},
        {"swaps-winner emoji", "winner-named:fail", "'Player ⭕ wins'", 10},
        {"swaps-winner signs", "winner-named:fail", "'Player - wins'", 10},
        {"rules-banner no-first-board", "board-shown:fail", "before the first move", 0},
        {"range-once cell", "out-of-range:fail non-number:fail", "taken cell 4 and then 10", 3},
        {"number-once cell", "out-of-range:fail", "10 as the cell and then 10 as the cell", 3},
        {"letter-once cell", "non-number:fail", "z as the cell and then z as the cell", 3},
        {"hides-line", "wins:fail", "the game goes on", 14},
        {"tie-then-nobody numbered", "ties:fail", "both a win and a tie", 18},
        {"asks-after-tie", "ties:fail", "a tie is called after 9 moves, but the game goes on", 18},
        {"plays-after-dead-tie", "ties:fail", "after 8 moves, but the game goes on", 16},
        {"echoes-mark swaps-winner", "winner-named:fail", "'Player O wins'", 10},
        {"lettered lone-letter", "non-number:fail", "the lone letter", 1},
    };
    for (const Bug& fault : faults) {
        const Examined result = examineInProcess(chameleonWith(fault.traits));
        const ttt::WordedCheck& check =
            result.check(fault.problems.substr(0, fault.problems.find(':')));
        BOOST_TEST_CONTEXT(fault.traits) {
            BOOST_CHECK_MESSAGE(result.problems() == fault.problems, result.problems());
            BOOST_TEST(holds(check.message, fault.message));
            BOOST_TEST(ttt::splitLines(check.input).size() == fault.inputLines);
            BOOST_TEST(!check.hint.empty());

            // The input really does lead to all that the report quotes.
            const ttt::Dialogue again = typeInto(chameleonWith(fault.traits), check.input);
            const std::string screen = ttt::screenText(again.upTo(again.last()));
            BOOST_TEST(!check.output.empty());
            for (const std::string_view line : ttt::splitLines(check.output)) {
                BOOST_TEST(holds(screen, line));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_remark_that_sounds_like_a_result_costs_nothing) {
    BOOST_TEST(examineInProcess(chameleonWith("late-commentary")).problems() == "");
}

BOOST_AUTO_TEST_CASE(half_of_the_lines_are_enough_to_play_blind) {
    const Examined result = examineInProcess(chameleonWith("draws-every-other first-lines-only"));
    BOOST_TEST(result.check("wins").cause == "missed-line");
}

BOOST_AUTO_TEST_CASE(a_false_win_in_unknown_words_is_charged_once_too) {
    const Examined result = examineInProcess(chameleonWith("false-line finnish"));
    BOOST_TEST(
        result.problems() ==
        "wins:unknown last-move-win:unknown ties:unknown no-early-end:fail winner-named:unknown");
}

BOOST_AUTO_TEST_CASE(a_bug_has_one_cause_in_any_wording_and_no_other_bug_has_it) {
    const std::string bugs[][3] = {
        {"misses-diagonal", "wins", "missed-line"},
        {"never-wins", "last-move-win", "missed-line"},
        {"never-wins", "winner-named", "missed-line"},
        {"tie-first", "last-move-win", "last-win-called-tie"},
        {"never-ties", "ties", "missed-tie"},
        {"overwrites", "taken-cell", "overwrites-cell"},
        {"loses-turn", "taken-cell", "turn-lost"},
        {"loses-turn", "out-of-range", "turn-lost"},
        {"floods-on-letter", "non-number", "letter-loop"},
        {"spins", "non-number", "letter-loop"},
    };
    for (const auto& [bug, check, cause] : bugs) {
        for (const std::string wording : {"", " names cell"}) {
            BOOST_CHECK_MESSAGE(examineInProcess(chameleonWith(bug + wording)).check(check).cause ==
                                    cause,
                                bug << wording);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
