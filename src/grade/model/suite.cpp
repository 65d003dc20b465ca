#include "grade/model/suite.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

namespace ttt {
namespace {

using Goal = std::function<bool(const TicTacToe&)>;

/// Every position once, each by the first order of moves that reaches it; shorter games first.
Series allPositions() {
    Series positions(1);
    std::vector<bool> seen(BOARD_CODES);
    for (std::size_t next = 0; next < positions.size(); ++next) {
        for (const Cell cell : positions[next].legalMoves()) {
            TicTacToe game = positions[next];
            game.play(cell);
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

TicTacToe finished(TicTacToe game) {
    playOnUntil(game, &TicTacToe::isOver);
    return game;
}

Series select(const Series& positions, const Goal& goal) {
    Series chosen;
    std::ranges::copy_if(positions, std::back_inserter(chosen), goal);
    return chosen;
}

int linesHeld(const TicTacToe& game, Mark mark) {
    return static_cast<int>(std::ranges::count_if(
        LINES, [&](const Line& line) { return holdsLine(game.board(), line, mark); }));
}

Series winsOn(const Series& positions, const Line& line, Mark mark, std::size_t length) {
    return select(positions, [&](const TicTacToe& game) {
        return game.moves().size() == length && holdsLine(game.board(), line, mark) &&
               linesHeld(game, mark) == 1;
    });
}

/// The same final board, with each player's moves in the opposite order.
TicTacToe reordered(const TicTacToe& game) {
    const CellList& moves = game.moves();
    TicTacToe result;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::size_t last = moves.size() - 1 - (moves.size() - 1 - index) % 2;
        result.play(moves[last - index / 2 * 2]);
    }
    return result;
}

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

/// Pairs X's triples with O's, so that one game tries one of each.
Series tripleGames(const Series& positions) {
    const auto maskOf = [](const TicTacToe& game, Mark mark) {
        std::size_t mask = 0;
        for (const Cell cell : cellsHolding(game.board(), symbol(mark))) {
            mask |= 1U << cell.index();
        }
        return mask;
    };
    constexpr std::size_t MASKS = 1U << CELLS;
    std::vector<std::vector<std::size_t>> allowed(MASKS);
    std::map<std::pair<std::size_t, std::size_t>, TicTacToe> games;
    for (const TicTacToe& game : positions) {
        if (game.moves().size() == 6 && !game.isOver()) {
            allowed[maskOf(game, Mark::X)].push_back(maskOf(game, Mark::O));
            games[{maskOf(game, Mark::X), maskOf(game, Mark::O)}] = game;
        }
    }
    const Matching matching(allowed, MASKS);
    Series series;
    for (const auto& [masks, game] : games) {
        if (matching.partnerOf(masks.second) == masks.first) {
            series.push_back(finished(game));
        }
    }
    return series;
}

/// Matching each position to one successor strings them into the fewest chains.
Series coveringGames(const Series& positions) {
    std::vector<std::size_t> indexOf(BOARD_CODES);
    for (std::size_t index = 0; index < positions.size(); ++index) {
        indexOf[boardCode(positions[index].board())] = index;
    }
    const auto successor = [&](TicTacToe game, Cell cell) {
        game.play(cell);
        return indexOf[boardCode(game.board())];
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

} // namespace

Suite makeSuite(bool thorough) {
    const Series positions = allPositions();
    Suite suite;
    for (const Line& line : LINES) {
        for (const Mark mark : {Mark::X, Mark::O}) {
            const Series shortest = winsOn(positions, line, mark, mark == Mark::X ? 5 : 6);
            suite.wins.insert(suite.wins.end(), {shortest.front(), reordered(shortest.back())});
        }
        suite.lateWins.push_back(winsOn(positions, line, Mark::X, CELLS).front());
    }
    suite.lateWins.push_back(select(positions, [](const TicTacToe& game) {
                                 return linesHeld(game, Mark::X) == 2;
                             }).front());
    suite.ties = select(positions, &TicTacToe::checkDraw);
    suite.triples = tripleGames(positions);
    if (thorough) {
        suite.positions = coveringGames(positions);
    }
    return suite;
}

Series shortestWins() {
    return makeSuite(false).wins;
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

TicTacToe positionAfter(TicTacToe game, std::size_t moves) {
    while (game.moves().size() > moves) {
        game.undo();
    }
    return game;
}

bool canStillBeWon(TicTacToe game) {
    return playOnUntil(game, [](const TicTacToe& later) { return later.winner().has_value(); });
}

} // namespace ttt
