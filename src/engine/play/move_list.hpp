// A game on one line, as the command `moves` prints it and as --moves and --batch read it.
#pragma once

#include "io/entry_reader.hpp"
#include "play/options.hpp"

namespace ttt {

/// A move as it is typed in this style.
std::string notation(StyleName style, Cell cell);

/// The moves so far. A starting position follows as a comment.
std::string writeMoveList(StyleName style, const TicTacToe& game);

/// The board that such a comment names, if `list` has one.
std::optional<std::string_view> startOfMoveList(std::string_view list);

/// Plays the current line, from its first entry. Returns why it is no game, or nothing.
std::string playLine(std::optional<Entry> entry, EntryReader& entries, StyleName style,
                     TicTacToe& game);

} // namespace ttt
