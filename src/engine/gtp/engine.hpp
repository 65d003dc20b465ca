// The commands of the machine protocol. tictactoe-gtp(7) is their reference.
#pragma once

#include "game/computer.hpp"
#include "io/output.hpp"

namespace ttt {

struct GtpOptions {
    Level level = Level::Perfect;
    std::uint64_t seed = 0;
};

/// Serves until `quit` or the end of input.
void serveGtp(Source input, Output& out, const GtpOptions& options);

} // namespace ttt
