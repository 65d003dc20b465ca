// The computer player.
#pragma once

#include "game/solver.hpp"

#include <random>

namespace ttt {

enum class Level { Easy, Medium, Perfect };

/// In the order of Level.
constexpr std::array<std::string_view, 3> LEVEL_NAMES = {"easy", "medium", "perfect"};

class Computer {
public:
    explicit Computer(std::uint64_t seed) : random(seed) {}

    /// Every move that the level might choose.
    CellList candidates(const TicTacToe& game, Level level);

    /// One of the candidates, at random. The game must not be over.
    Cell chooseMove(const TicTacToe& game, Level level);

    void reseed(std::uint64_t seed) { random.seed(seed); }

    Solver& solver() { return search; }

private:
    Solver search;
    std::mt19937_64 random;
};

} // namespace ttt
