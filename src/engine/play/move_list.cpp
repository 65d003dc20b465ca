#include "play/move_list.hpp"

#include "game/position.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "play/refusal.hpp"

namespace ttt {
namespace {

constexpr std::string_view FROM_POSITION = "# from --position ";

/// The entry counted from 0, if it is a number from 1 to `highest`.
std::optional<int> indexFrom(const Entry& entry, int highest) {
    const int number = entry.number.value_or(0);
    return number >= 1 && number <= highest ? std::optional(number - 1) : std::nullopt;
}

/// Returns why the entries are no move, or nothing.
std::string readRowAndColumn(const Entry& first, EntryReader& entries, Cell& cell) {
    const auto row = indexFrom(first, ROWS);
    if (!row) {
        return whyNotA(ROW_FIELD, first.text);
    }
    const auto second = entries.nextEntry();
    if (!second) {
        return std::string(WHY_HALF_A_MOVE);
    }
    const auto col = indexFrom(*second, COLS);
    if (!col) {
        return whyNotA(COLUMN_FIELD, second->text);
    }
    cell = {*row, *col};
    return {};
}

std::string readCellNumber(const Entry& entry, Cell& cell) {
    const auto index = indexFrom(entry, CELLS);
    if (!index) {
        return whyNotA(CELL_FIELD, entry.text);
    }
    cell = Cell::fromIndex(*index);
    return {};
}

} // namespace

std::string notation(StyleName style, Cell cell) {
    if (style == StyleName::Assignment) {
        return std::to_string(cell.row + 1) + ' ' + std::to_string(cell.col + 1);
    }
    return std::to_string(cell.index() + 1);
}

std::string writeMoveList(StyleName style, const TicTacToe& game) {
    std::vector<std::string> parts;
    for (const Cell cell : game.moves()) {
        parts.push_back(notation(style, cell));
    }
    if (const TicTacToe start = game.after(0); start.board() != Board()) {
        parts.push_back(std::string(FROM_POSITION).append(StateLine(start).board()));
    }
    return parts.empty() ? "# no moves yet" : joined(parts, "  ");
}

std::optional<std::string_view> startOfMoveList(std::string_view list) {
    const std::size_t at = list.find(FROM_POSITION);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    return trimmed(list.substr(at + FROM_POSITION.size()));
}

std::string playLine(std::optional<Entry> entry, EntryReader& entries, StyleName style,
                     TicTacToe& game) {
    const bool byRowAndColumn = style == StyleName::Assignment;
    for (; entry; entry = entries.nextEntry()) {
        if (game.isOver()) {
            return whySurplus(entry->text);
        }
        Cell cell;
        std::string error =
            byRowAndColumn ? readRowAndColumn(*entry, entries, cell) : readCellNumber(*entry, cell);
        if (!error.empty()) {
            return error;
        }
        if (game.play(cell) == MoveResult::Occupied) {
            return whyTaken(style, cell);
        }
    }
    return {};
}

} // namespace ttt
