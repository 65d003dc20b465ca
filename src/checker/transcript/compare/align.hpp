// Working out from the text alone where typed entries belong.
#pragma once

#include "transcript/format/pattern.hpp"

namespace ttt {

/// The entries of `expected`, each placed after the part of `out` that matches its prompt.
std::vector<Typed> placeEntries(const Pattern& expected, std::string_view out);

} // namespace ttt
