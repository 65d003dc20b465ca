// Working out from the text alone where typed entries belong. This is a guess, for when no run can
// show their places: in an answer file, and in the output of a program that cannot run in
// lock-step.
#pragma once

#include "expect/pattern.hpp"

namespace ttt {

/// The entries of `known`, each placed after the part of `text` that matches its prompt.
std::vector<Typed> placeEntries(const Pattern& known, std::string_view text);

/// The same places, as a run would have shown them.
Waits guessedWaits(const Pattern& known, std::string_view text);

} // namespace ttt
