// The command line that resumes a game.
#pragma once

#include "game/match.hpp"
#include "play/options.hpp"

namespace ttt {

/// For the line style of `options`.
std::string resumingCommand(const Match& match, const PlayOptions& options);

/// The level of the full-screen game, unless another is chosen.
constexpr Level TUI_LEVEL = Level::Medium;

std::string resumingTuiCommand(const Match& match, std::string_view calledAs);

} // namespace ttt
