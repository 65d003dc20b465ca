// Each kind of fault is caught by the right check, with an input that shows it.
#include "support/grading.hpp"

namespace {

struct Fault {
    std::string traits;
    std::string problems; ///< The first is the check that the rest is about.
    std::string message;
    std::size_t inputLines;
};

/// True if `out` has all the lines of `screen` in order. Typed entries are only on the screen.
bool leadsThrough(std::string_view out, std::string_view screen) {
    for (const std::string_view line : ttt::splitLines(screen)) {
        const std::size_t colon = line.rfind(':');
        const std::string_view printed = colon == line.npos ? line : line.substr(0, colon + 1);
        if (!ttt::contains(out, printed)) {
            return false;
        }
        out.remove_prefix(out.find(printed) + printed.size());
    }
    return !screen.empty();
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(grade_faults, Grading)

BOOST_AUTO_TEST_CASE(each_fault_is_caught_and_reproduced) {
    const Fault faults[] = {
        {"misses-diagonal", "wins:fail", "X has the diagonal from 1,3 to 3,1, but the game goes on",
         10},
        {"misses-o-column cell", "wins:fail", "O has the column from 3 to 9, but the game goes on",
         6},
        {"misses-diagonal asks-mark", "wins:fail", "the game goes on", 15},
        {"never-wins misdraws",
         "wins:fail last-move-win:fail ties:unknown winner-named:unknown board-shown:fail "
         "taken-cell:unknown",
         "the game goes on", 10},
        {"empty-diagonal pick-mark",
         "wins:fail ties:fail no-early-end:fail taken-cell:unknown out-of-range:unknown "
         "non-number:unknown",
         "a win is called after 1 move", 3},
        {"plays-on", "wins:fail last-move-win:fail winner-named:unknown", "the game goes on", 10},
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
        {"false-line restarts", "ties:fail no-early-end:fail",
         "the game is tied, but the program calls it a win", 14},
        {"crashes-late", "wins:fail last-move-win:fail ties:fail no-early-end:fail", "SIGSEGV", 14},
        {"swaps-winner", "winner-named:fail", "but the program says 'Player O wins'", 10},
        {"swaps-winner names", "winner-named:fail", "but the program says 'Bob wins'", 12},
        {"swaps-winner name-below", "winner-named:fail", "The winner is: O", 10},
        {"always-first numbered", "winner-named:fail", "'Player 1 wins'", 12},
        {"swaps-winner numbered player-no", "winner-named:fail", "'Player no 2 wins'", 10},
        {"always-first loses", "winner-named:fail", "'Player O loses'", 12},
        {"numbered number-and-mark corner-mark", "winner-named:fail", "'Player 1 [O] wins'", 10},
        {"both-win", "winner-named:fail", "both players", 10},
        {"draws-every-other", "board-shown:fail", "not shown after 1 move", 2},
        {"no-board", "board-shown:fail", "not shown", 10},
        {"overwrites", "taken-cell:fail", "a mark is overwritten", 4},
        {"checks-once", "taken-cell:fail", "and then the taken cell", 12},
        {"loses-turn cell", "taken-cell:fail out-of-range:fail non-number:fail", "turn passes", 3},
        {"column-wraps", "out-of-range:fail", "after 4 as the column, a mark is placed", 4},
        {"crashes-on-99999", "out-of-range:fail", "SIGSEGV", 1},
        {"floods-on-letter", "non-number:fail", "flooded", 1},
    };
    for (const Fault& fault : myShareOf(faults)) {
        BOOST_TEST_CONTEXT(fault.traits) {
            BOOST_TEST(grade("--no-sandbox -- chameleon " + fault.traits) == 1);
            BOOST_TEST(problems() == fault.problems);
            const std::string check = fault.problems.substr(0, fault.problems.find(':'));
            BOOST_TEST(holds(field(check, ".message"), fault.message));
            const std::string input = field(check, ".input[]") + '\n';
            BOOST_TEST(ttt::splitLines(input).size() == fault.inputLines);

            // The input really does lead to all that the report quotes.
            const std::string quoted = field(check, ".output");
            const bool crashed = ttt::contains(fault.message, "SIGSEGV");
            const ShellResult again =
                run("timeout 10 chameleon " + fault.traits + " | head -c 9999", input);
            BOOST_TEST((crashed ? again.status == 139 : leadsThrough(again.out, quoted)),
                       again.out);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
