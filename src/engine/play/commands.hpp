// The words that a player may type in place of a move.
#pragma once

#include <array>
#include <string_view>

namespace ttt {

/// EndOfInput has no word: it is what a player says by closing the input.
enum class Command { Help, Board, State, Moves, Review, Hint, Undo, New, Quit, EndOfInput };

struct CommandWord {
    Command command;
    std::string_view name;
    std::string_view summary;
};

constexpr CommandWord COMMAND_WORDS[] = {
    {Command::Help, "help", "show this list"},
    {Command::Board, "board", "show the board"},
    {Command::State, "state", "show the board and the turn on one line"},
    {Command::Moves, "moves", "list the moves so far, to resume the game with --moves"},
    {Command::Review, "review", "list the moves that gave away a win or a tie"},
    {Command::Hint, "hint", "show the best move"},
    {Command::Undo, "undo", "take back a move"},
    {Command::New, "new", "start again on an empty board"},
    {Command::Quit, "quit", "leave the game"},
};

struct CommandAlias {
    Command command;
    std::string_view name;
};

/// What people try first. These work only in casual play.
constexpr std::array<CommandAlias, 3> COMMAND_ALIASES = {{
    {Command::Help, "?"},
    {Command::Quit, "q"},
    {Command::Quit, "exit"},
}};

constexpr bool worksBetweenGames(Command command) {
    return command != Command::Hint;
}

} // namespace ttt
