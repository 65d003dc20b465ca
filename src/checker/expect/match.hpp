// Whether an output matches what is expected, wildcards and all, and where it stops doing so.
//
// The simple design is to try each way of filling in the wildcards, as a regular expression engine
// does. But 500 wildcards against a long output then take longer than anybody can wait, and a plain
// "no" does not say which line to show. So the matcher carries the set of all the places in the
// output that it can have reached, and moves that set through the pattern once.
//
// First `reduce` turns both texts into symbols, so that what the options forgive is gone: under
// --ignore-case `A` becomes `a`, and under a tolerance a number becomes one symbol. Then the
// pattern is cut at each `\...` into blocks, and each block at each `\*` into literals:
//
//   pattern        output         places reached
//   | Dice         Dice           the start of line 2
//   | \...         Total 3 now    the starts of lines 2, 3 and 4, and the end
//   | Total \*     Total 9        the ends of lines 2 and 3, since both start with `Total `
//   | Bye          Bye            only the end of the output, by way of line 3
//
// A literal after `\*` is looked for in the rest of the line, and a block after `\...` at the start
// of every later line. The output matches if the last set holds its end. If it does not, the
// difference is the furthest point of the pattern that any attempt has reached.
//
// In lock-step there is one more rule: what stands before an entry must have been printed before
// the program waited for that entry. tictactoe-transcript(5) defines the wildcards, and
// `the_matcher_agrees_with_a_plain_reference` holds this code to the simple design.
#pragma once

#include "expect/leniency.hpp"

namespace ttt {

struct Difference {
    std::size_t inExpected = 0; ///< Offsets into the texts as given.
    std::size_t inActual = 0;
};

/// None if `actual` matches `expected.text`. With `waits`, what stands before each entry must also
/// have been printed before the program waited for it. Plain lines after `\...` are found in linear
/// time. Lines with `\*` there can take the product of the sizes, so this may throw Interrupted.
std::optional<Difference> firstDifference(const Pattern& expected, std::string_view actual,
                                          Leniency leniency, const Waits& waits = {});

} // namespace ttt
