// Finding what varies between the runs of a program, so that a transcript can leave it open.
#pragma once

#include "expect/pattern.hpp"

namespace ttt {

/// One text for each run.
using Versions = std::vector<std::string_view>;

struct Variation {
    /// It matches every run: `\*` stands for a word that varies, and `\...` for lines whose number
    /// varies.
    Pattern pattern;
    /// For each of its lines, what the runs printed there. A `\...` has none.
    std::vector<Versions> lines;
};

/// The result points into the texts.
Variation variationOf(const Versions& texts);

/// True if it holds more than wildcards and white space.
bool checksSomething(const Pattern& expected);

} // namespace ttt
