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

Goal winBy(Mark mark, const Line& line, Cell cell, std::size_t length) {
    return [=](const TicTacToe& game) {
        return game.moves().size() == length && game.moves().back() == cell &&
               holdsLine(game.board(), line, mark) && linesHeld(game, mark) == 1;
    };
}

/// Each game starts with two triples that no other has shown, if its goal allows, so that the wins
/// and the ties cover the non-lines on their way.
class SuiteMaker {
public:
    explicit SuiteMaker(Series positions) : starts(std::move(positions)) {
        std::erase_if(starts, [](const TicTacToe& game) {
            return game.moves().size() != BOTH_HOLD_THREE || game.isOver();
        });
        std::ranges::for_each(probeGames(), [&](const TicTacToe& game) { cover(game); });
    }

    /// False if no game with so many new triples reaches the goal.
    bool add(const Goal& goal, int leastNews = 0) {
        // Always looking from the same end would leave triples that all share a cell, and cannot
        // pair.
        std::ranges::rotate(starts, starts.begin() + std::ssize(starts) * 5 / 13);
        for (int news = 2; news >= leastNews; --news) {
            for (const TicTacToe& start : starts) {
                if (isNew(start, Mark::X) + isNew(start, Mark::O) != news) {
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
    static std::size_t tripleOf(const TicTacToe& game, Mark mark) {
        const std::size_t first = mark == Mark::X ? 0 : 1;
        std::size_t cells = first << CELLS;
        for (std::size_t move = first; move < BOTH_HOLD_THREE; move += 2) {
            cells |= std::size_t{1} << game.moves()[move].index();
        }
        return cells;
    }

    int isNew(const TicTacToe& game, Mark mark) const {
        return shown[tripleOf(game, mark)] ? 0 : 1;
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
    bool place(std::size_t left, std::size_t round) {
        for (const bool displace : {false, true}) {
            for (const std::size_t right : choices[left]) {
                if (leftOf[right] == NONE ||
                    (displace && std::exchange(triedIn[right], round) != round &&
                     place(leftOf[right], round))) {
                    leftOf[right] = left;
                    return true;
                }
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
                    maker.add(winBy(mark, line, cell, BOTH_HOLD_THREE + (mark == Mark::X ? 1 : 2)));
                }
            }
        }
    }
    while (maker.add(&TicTacToe::isOver, 1)) {
    }
    suite.insert(suite.end(), maker.games.begin(), maker.games.end());
    std::ranges::stable_sort(suite, {}, [](const TicTacToe& game) { return game.moves().size(); });
    return suite;
}

/// Matching each position to one successor strings them into the fewest chains.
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
    const Goal won = winBy(mark, line, cell, BOTH_HOLD_THREE - (mark == Mark::X ? 1 : 0));
    // The winner plays only on the line, and the other only off it. The two players' wins fill the
    // board from opposite ends, so that each cell off the line is empty in one of them.
    const std::function<bool()> search = [&] {
        const CellList legal = game.legalMoves();
        std::vector<Cell> cells(legal.begin(), legal.end());
        if (mark == Mark::O) {
            std::ranges::reverse(cells);
        }
        for (const Cell next : cells) {
            if ((game.currentPlayer() == mark) == (std::ranges::count(line, next) > 0)) {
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
