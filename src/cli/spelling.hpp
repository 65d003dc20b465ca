// Finding the word that a typo stands for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// The known word that `typed` abbreviates or nearly spells, if there is one.
std::optional<std::string> intendedWord(std::string_view typed,
                                        const std::vector<std::string>& known);

} // namespace ttt
