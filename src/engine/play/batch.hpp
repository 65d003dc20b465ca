// Many games, one to a line.
#pragma once

#include "io/entry_reader.hpp"
#include "io/output.hpp"
#include "play/options.hpp"

namespace ttt {

/// Writes a state line or an error for each game. False if any was an error.
/// Under --strict the first error is thrown.
bool judgeBatch(EntryReader& entries, Output& out, const PlayOptions& options);

} // namespace ttt
