// A screen pasted from a handout: output and entries together, with their spacing lost.
#pragma once

#include "expect/leniency.hpp"

namespace ttt {

/// Undoes what word processors, PDF and web pages do to text. Each long dash stands for this many
/// hyphens.
std::string withPlainTypography(std::string_view text, std::size_t enDash = 1,
                                std::size_t emDash = 1);

/// True if `screen` is `out` with all the words of `input` put in, in order, white space and
/// typography aside.
bool matchesScreen(std::string_view screen, std::string_view input, std::string_view out,
                   Leniency leniency);

/// A pasted screen as a transcript. A paste has lost its spacing and does not mark its entries,
/// so both are taken from `out` wherever the words agree.
Pattern interpretScreen(std::string_view screen, std::string_view input, std::string_view out);

} // namespace ttt
