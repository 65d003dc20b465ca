// The numbers that a case expects, and those that a program printed.
#pragma once

#include "expect/leniency.hpp"

#include <span>

namespace ttt {

/// One stream of a case and of a run.
struct NumberedTexts {
    Pattern expected;
    std::string_view input;
    std::string_view printed;
    Waits waits; ///< None if the program's prompts are not known, or count like the rest.
};

/// The lines of an expectation that are not prompts.
std::vector<std::string_view> resultLinesOf(const Pattern& expected);

enum class Prompts { LeftOut, Kept };

/// The output, cut at each wait, so that `Number 1` and a reply `5` never read as 15. A prompt is
/// the unfinished line before a wait.
std::vector<std::string_view> piecesPrintedIn(const NumberedTexts& texts, Prompts prompts);

/// The numbers in some pieces of text, in order.
class NumberList {
public:
    struct Item {
        Number number;
        std::size_t piece; ///< Which one it stands in.
    };

    NumberList(const std::vector<std::string_view>& pieces, Commas commas);
    NumberList(const NumberList&) = delete; // The numbers point into `shown`.
    NumberList& operator=(const NumberList&) = delete;

    const std::vector<Item>& items() const { return found; }

    /// True if it has all the numbers of the input, in order, as `The sum of 3 and 4 is 7` has.
    bool repeats(std::string_view input, Leniency leniency) const;

    /// Takes out the first such repetition, if there is one.
    void dropRepetitionOf(std::string_view input, Leniency leniency);

private:
    /// Empty unless the whole input is there.
    std::vector<std::size_t> placesOfRepetition(std::string_view input, Leniency leniency) const;

    std::vector<std::string> shown;
    std::vector<Item> found;
};

/// By their values, within the tolerance if there is one.
bool isSameNumber(const Number& expected, const Number& actual, Leniency leniency);

} // namespace ttt
