// The words for each cause. `{name}` in any of them is filled in from the evidence.
#pragma once

#include "result/cause.hpp"

#include <map>
#include <string>
#include <vector>

namespace ttt {

/// The same hint in the terms of each language.
struct HintsByLanguage {
    std::string_view cpp;
    std::string_view c;
    std::string_view python;
    std::string_view java;
};

/// For one kind of mistake, what should have happened and one hint, in a beginner's words.
struct Lesson {
    std::string_view expected;
    std::string_view hint; ///< For a program whose language is not known, or does not matter.
    HintsByLanguage byLanguage;
};

struct Wording {
    Cause cause;
    std::string_view message;
    Lesson lesson;
    std::string_view advice; ///< For the teacher.
};

const Wording& wordingOf(Cause cause);

/// The hint for a program with these source files.
std::string_view hintOf(const Lesson& lesson, const std::vector<std::string>& files);

using Blanks = std::map<std::string_view, std::string>;

/// Fills each `{name}` in one pass, so that a value is never taken for a blank itself.
std::string filled(std::string_view form, const Blanks& blanks);

} // namespace ttt
