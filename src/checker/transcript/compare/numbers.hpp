// Comparing only the numbers of a text, for programs that may word the rest as they like.
//
// Without the words, nothing says what a number means. For the entries 3, 9 and 4, the model prints
// `Largest: 9`, and a wrong program prints `The largest of 3, 9 and 4 is 3`, which holds a 9 too. A
// right one prints `Sales tax $2.00` for the model's `Tax (5%): $2.00`, and lacks the 5.
//
// So there are two readings. The strict one decides a pass, and leaves out the program's prompts
// and its repetition of the entries. The fair one decides whether a student loses points, and gives
// the program the benefit of every doubt. What lies between the two is for the teacher to look at.
#pragma once

#include "result/evidence.hpp"
#include "transcript/compare/number_list.hpp"

namespace ttt {

struct MissingNumber {
    std::string text;       ///< As it is written.
    std::size_t offset = 0; ///< Of its line in the expected text.
    std::string previous;   ///< The number that is expected before it, if there is one.
    Mismatch::Seen seen = Mismatch::Seen::Nowhere;
};

/// Those outside its prompts and entries.
std::vector<double> numbersExpectedBy(const Pattern& expected);

/// The strict reading: the first expected number that the output does not hold in its turn. It may
/// hold other numbers too.
std::optional<MissingNumber> firstMissingNumber(const NumberedTexts& texts, Leniency leniency);

/// The fair reading: in any order, with commas read either way, with all that the program printed,
/// and without the model's repetition of the entries or the `optional` numbers, which must be
/// sorted. Gives how many numbers were checked on the best such reading, or none if every one lacks
/// a number.
std::optional<std::size_t> numbersCheckedFairly(const NumberedTexts& texts, Leniency leniency,
                                                std::span<const double> optional);

} // namespace ttt
