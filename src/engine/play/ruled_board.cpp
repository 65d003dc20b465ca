#include "play/ruled_board.hpp"

#include "io/terminal.hpp"
#include "io/text.hpp"
#include "play/style.hpp"

namespace ttt {
namespace {

std::string numberText(Cell cell) {
    return {' ', static_cast<char>('1' + cell.index()), ' '};
}

std::string cellText(const TicTacToe& game, Cell cell, CellNumbers numbers,
                     const PlayOptions& options) {
    const Paint paint{options.color};
    const char mark = game.board()[cell];
    if (mark == EMPTY) {
        return numbers == CellNumbers::InAKey ? "   " : paint(color::DIM, numberText(cell));
    }
    const bool decorated = options.onTerminal || options.color;
    if (decorated && isOneOf(cell, winningCells(game.board()))) {
        return paint(std::string(markColor(mark)) + ";7", std::string{'[', mark, ']'});
    }
    const bool last = decorated && !game.moves().empty() && game.moves().back() == cell;
    return paint(markColor(mark), last ? std::string{'(', mark, ')'} : std::string{' ', mark, ' '});
}

} // namespace

std::string ruledBoard(const TicTacToe& game, CellNumbers numbers, const PlayOptions& options) {
    const std::string_view bar = options.boxDrawing ? "│" : "|";
    const std::string_view rule = options.boxDrawing ? "───┼───┼───" : "---+---+---";
    constexpr int WIDTH_WITH_KEY = 30;
    const bool hasKey = numbers == CellNumbers::InAKey &&
                        !(options.onTerminal && windowIsNarrowerThan(WIDTH_WITH_KEY));
    std::string text = "\n";
    const auto addLine = [&](std::string_view board, std::string_view key) {
        text.append("  ").append(board);
        if (hasKey) {
            text.append("      ").append(Paint{options.color}(color::DIM, key));
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    };
    for (int row = 0; row < ROWS; ++row) {
        std::array<std::string, COLS> cells;
        std::array<std::string, COLS> key;
        for (int col = 0; col < COLS; ++col) {
            cells[static_cast<std::size_t>(col)] = cellText(game, {row, col}, numbers, options);
            key[static_cast<std::size_t>(col)] = numberText({row, col});
        }
        if (row > 0) {
            addLine(rule, rule);
        }
        addLine(joined(cells, bar), joined(key, bar));
    }
    return text + '\n';
}

} // namespace ttt
