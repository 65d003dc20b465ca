// The options of the engine itself, which `record` and transcripts use too.
#pragma once

#include "cli/arguments.hpp"
#include "play/options.hpp"

namespace ttt {

constexpr Option PLAY_OPTIONS[] = {
    {"style", "STYLE", "the dialogue: assignment (default), grid or match"},
    {"computer", "SIDE", "the computer plays x, o or both"},
    {"position", "BOARD", "start from a position such as '*X*/**O/***'"},
    {"moves", "LIST", "start after these moves, as 'moves' lists them"},
    {"alternate", nullptr, "the players swap marks each round"},
    {"echo", nullptr, "write each entry after its prompt"},
    {"quiet", nullptr, "print only results, scores and answers"},
    {"state", nullptr, "print the state line after each move"},
    {"strict", nullptr, "stop at the first refused or surplus entry"},
    {"review", nullptr, "after each game, list its mistakes"},
    {"batch", nullptr, "judge many games, one to a line"},
    {"no-commands", nullptr, "treat undo and the rest as invalid entries"},
    {"color", "WHEN", "auto, always or never"},
};

constexpr Option COMPUTER_OPTIONS[] = {
    {"level", "LEVEL", "easy, medium or perfect (default)"},
    {"seed", "N", "the same seed gives the same game"},
};

/// --position, and then --moves in the notation of the style.
TicTacToe startFrom(const Arguments& arguments, StyleName style);

/// --level, or else `usual`.
Level levelFrom(const Arguments& arguments, Level usual);
MatchRules matchRulesFrom(const Arguments& arguments, Level usual);
bool colorFrom(const Arguments& arguments, StyleName style);

/// --seed, or else a random one.
std::uint64_t seedFrom(const Arguments& arguments);

PlayOptions playOptionsFrom(const Arguments& arguments);

} // namespace ttt
