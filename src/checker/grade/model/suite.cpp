#include "grade/model/suite.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

namespace ttt {
namespace {

using Goal = std::function<bool(const TicTacToe&)>;

/// After this many moves each player holds three cells.
constexpr std::size_t BOTH_HOLD_THREE = 6;

/// Every position once, each by the first order of moves that reaches it; shorter games first.
Series allPositions() {
    Series positions(1);
    std::vector<bool> seen(BOARD_CODES);
    for (std::size_t next = 0; next < positions.size(); ++next) {
        for (const Cell cell : positions[next].legalMoves()) {
            const TicTacToe game = withMove(positions[next], cell);
            if (!seen[boardCode(game.board())]) {
                seen[boardCode(game.board())] = true;
                positions.push_back(game);
            }
        }
    }
    return positions;
}

bool playOnUntil(TicTacToe& game, const Goal& goal) {
    if (goal(game)) {
        return true;
    }
    for (const Cell cell : game.legalMoves()) {
        game.play(cell);
        if (playOnUntil(game, goal)) {
            return true;
        }
        game.undo();
    }
    return false;
}

int linesHeld(const TicTacToe& game, Mark mark) {
    return static_cast<int>(std::ranges::count_if(
        LINES, [&](const Line& line) { return holdsLine(game.board(), line, mark); }));
}

/// How long a game is once this player has placed so many marks.
std::size_t movesUntilMark(Mark mark, std::size_t count) {
    return mark == Mark::X ? 2 * count - 1 : 2 * count;
}

/// A game of this length that ends at `cell`, with this line and no other.
Goal winBy(Mark mark, const Line& line, Cell cell, std::size_t length) {
    return [=](const TicTacToe& game) {
        return game.moves().size() == length && game.moves().back() == cell &&
               holdsLine(game.board(), line, mark) && linesHeld(game, mark) == 1;
    };
}

/// A triple is the three cells that a player holds after six moves. Each one that is not a line
/// must come up in some game, to catch a program that takes it for one. So each game starts with
/// two triples that no other has shown, if its goal allows, and few games are needed for triples
/// alone.
class SuiteMaker {
public:
    explicit SuiteMaker(Series positions) : starts(std::move(positions)) {
        std::erase_if(starts, [](const TicTacToe& game) {
            return game.moves().size() != BOTH_HOLD_THREE || game.isOver();
        });
        std::ranges::for_each(probeGames(), [&](const TicTacToe& game) { cover(game); });
    }

    /// False if no game with so many new triples reaches the goal.
    bool add(const Goal& goal, int leastNewTriples = 0) {
        // Always looking from the same end would leave over triples that all share a cell, and no
        // game can show two of those. So each search starts some way further round the list.
        std::ranges::rotate(starts, starts.begin() + std::ssize(starts) * 5 / 13);
        for (int newTriples = 2; newTriples >= leastNewTriples; --newTriples) {
            for (const TicTacToe& start : starts) {
                if (newTriplesIn(start) != newTriples) {
                    continue;
                }
                if (TicTacToe game = start; playOnUntil(game, goal)) {
                    cover(games.emplace_back(game));
                    return true;
                }
            }
        }
        return false;
    }

    Series games;

private:
    /// A bit for each of its cells, and a tenth for the player.
    static std::size_t tripleOf(const TicTacToe& game, Mark mark) {
        const std::size_t player = mark == Mark::X ? 0 : 1;
        std::size_t bits = player << CELLS;
        for (std::size_t move = player; move < BOTH_HOLD_THREE; move += 2) {
            bits |= std::size_t{1} << game.moves()[move].index();
        }
        return bits;
    }

    int newTriplesIn(const TicTacToe& game) const {
        int count = 0;
        for (const Mark mark : {Mark::X, Mark::O}) {
            if (!shown[tripleOf(game, mark)]) {
                ++count;
            }
        }
        return count;
    }

    void cover(const TicTacToe& game) {
        shown.set(tripleOf(game, Mark::X)).set(tripleOf(game, Mark::O));
    }

    Series starts;
    std::bitset<2 << CELLS> shown;
};

/// The largest matching of left items to the right items that each allows, by augmenting paths.
class Matching {
public:
    static constexpr std::size_t NONE = SIZE_MAX;

    Matching(std::vector<std::vector<std::size_t>> allowed, std::size_t rightCount)
        : choices(std::move(allowed)), leftOf(rightCount, NONE), triedIn(rightCount, NONE) {
        for (std::size_t left = 0; left < choices.size(); ++left) {
            place(left, left);
        }
    }

    std::size_t partnerOf(std::size_t right) const { return leftOf[right]; }

private:
    /// Takes a free item if there is one, or else one whose holder can be placed elsewhere. No item
    /// is fought over twice in a round.
    bool place(std::size_t left, std::size_t round) {
        for (const std::size_t right : choices[left]) {
            if (leftOf[right] == NONE) {
                leftOf[right] = left;
                return true;
            }
        }
        for (const std::size_t right : choices[left]) {
            if (triedIn[right] == round) {
                continue;
            }
            triedIn[right] = round;
            if (place(leftOf[right], round)) {
                leftOf[right] = left;
                return true;
            }
        }
        return false;
    }

    std::vector<std::vector<std::size_t>> choices;
    std::vector<std::size_t> leftOf;
    std::vector<std::size_t> triedIn;
};

} // namespace

Series defaultSuite() {
    const Series positions = allPositions();
    SuiteMaker maker(positions);
    const Series probes = probeGames();
    for (const TicTacToe& tie : positions) {
        if (tie.checkDraw() && std::ranges::count(probes, tie.board(), &TicTacToe::board) == 0) {
            maker.add([&](const TicTacToe& game) { return game.board() == tie.board(); });
        }
    }
    maker.add([](const TicTacToe& game) { return linesHeld(game, Mark::X) == 2; });
    Series suite;
    for (const Line& line : LINES) {
        for (const Cell cell : line) {
            maker.add(winBy(Mark::X, line, cell, CELLS));
            for (const Mark mark : {Mark::X, Mark::O}) {
                if (cell == line.back()) {
                    suite.push_back(shortestWin(mark, line, cell));
                } else {
                    maker.add(winBy(mark, line, cell, movesUntilMark(mark, 4)));
                }
            }
        }
    }
    while (maker.add(&TicTacToe::isOver, 1)) {
        // Any game will do for the triples that are left.
    }
    suite.insert(suite.end(), maker.games.begin(), maker.games.end());
    std::ranges::stable_sort(suite, {}, [](const TicTacToe& game) { return game.moves().size(); });
    return suite;
}

/// Each position is matched to one that follows it by a move, and no two to the same one. That
/// strings them into chains, and the largest matching leaves the fewest. Each chain is one game.
Series coveringGames() {
    const Series positions = allPositions();
    std::vector<std::size_t> indexOf(BOARD_CODES);
    for (std::size_t index = 0; index < positions.size(); ++index) {
        indexOf[boardCode(positions[index].board())] = index;
    }
    const auto successor = [&](const TicTacToe& game, Cell cell) {
        return indexOf[boardCode(withMove(game, cell).board())];
    };
    std::vector<std::vector<std::size_t>> successors;
    for (const TicTacToe& game : positions) {
        successors.emplace_back();
        for (const Cell cell : game.legalMoves()) {
            successors.back().push_back(successor(game, cell));
        }
    }
    const Matching matching(successors, positions.size());
    Series series;
    for (std::size_t start = 0; start < positions.size(); ++start) {
        if (matching.partnerOf(start) != Matching::NONE) {
            continue;
        }
        TicTacToe game = positions[start];
        while (!game.isOver()) {
            const CellList moves = game.legalMoves();
            const Cell* next = std::ranges::find_if(moves, [&](Cell cell) {
                return matching.partnerOf(successor(game, cell)) ==
                       indexOf[boardCode(game.board())];
            });
            game.play(next == moves.end() ? moves[0] : *next);
        }
        series.push_back(game);
    }
    return series;
}

Series probeGames() {
    Series games;
    // Each digit is the index of a cell, in the order of play.
    for (const std::string_view cells : {"318625740", "273410856"}) {
        TicTacToe& game = games.emplace_back();
        for (const char index : cells) {
            game.play(Cell::fromIndex(index - '0'));
        }
    }
    return games;
}

TicTacToe shortestWin(Mark mark, const Line& line, Cell cell) {
    TicTacToe game;
    const Goal won = winBy(mark, line, cell, movesUntilMark(mark, 3));
    // The winner plays only on the line, and the other only off it. The two players' wins fill the
    // board from opposite ends, so that each cell off the line is empty in one of them.
    const std::function<bool()> search = [&] {
        const CellList legal = game.legalMoves();
        std::vector<Cell> cells(legal.begin(), legal.end());
        if (mark == Mark::O) {
            std::ranges::reverse(cells);
        }
        for (const Cell next : cells) {
            const bool isWinnersTurn = game.currentPlayer() == mark;
            const bool isOnLine = std::ranges::count(line, next) > 0;
            if (isWinnersTurn == isOnLine) {
                game.play(next);
                if (won(game) || search()) {
                    return true;
                }
                game.undo();
            }
        }
        return false;
    };
    search();
    return game;
}

TicTacToe withMove(TicTacToe game, Cell cell) {
    game.play(cell);
    return game;
}

bool canStillBeWon(TicTacToe game) {
    return playOnUntil(game, [](const TicTacToe& later) { return later.winner().has_value(); });
}

} // namespace ttt
