// The ways in which a move might be typed at a prompt.
#pragma once

#include "grade/model/convention.hpp"

namespace ttt {

/// The first and the second player's.
using Answers = std::array<std::string, 2>;

struct Way {
    Convention convention;

    /// For a program that asks one more thing before it places the mark.
    std::optional<Answers> confirmation;
};

/// The likeliest first. `name` is the teacher's convention, or empty.
std::vector<Way> waysAt(std::string_view reply, std::string_view name);

/// The usual conventions, after the one that the screen describes.
std::vector<Convention> namedConventionsAt(std::string_view reply, std::string_view name);

} // namespace ttt
