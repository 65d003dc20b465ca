// The command line that resumes a game.
#pragma once

#include "game/match.hpp"
#include "play/options.hpp"

namespace ttt {

/// For the line style of `options`.
std::string resumingCommand(const Match& match, const PlayOptions& options);

} // namespace ttt
