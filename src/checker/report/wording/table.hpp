// The words for each cause. `{name}` in any of them is filled in from the evidence.
#pragma once

#include "result/cause.hpp"

#include <map>
#include <string>

namespace ttt {

/// For one kind of mistake, what should have happened and one hint, in a beginner's words.
struct Lesson {
    std::string_view expected;
    std::string_view hint;
};

struct Wording {
    Cause cause;
    std::string_view message;
    Lesson lesson;
    std::string_view advice; ///< For the teacher.
};

const Wording& wordingOf(Cause cause);

using Blanks = std::map<std::string_view, std::string>;

/// Fills each `{name}` in one pass, so that a value is never taken for a blank itself.
std::string filled(std::string_view form, const Blanks& blanks);

} // namespace ttt
