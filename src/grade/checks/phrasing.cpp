#include "grade/checks/phrasing.hpp"

#include "io/text.hpp"

namespace ttt {

std::string playerName(const Observation& seen, Mark player) {
    const Tokens& labels = seen.labels[player == Mark::X ? 0 : 1];
    if (!labels.empty() && labels.front().size() == 1 && std::isalpha(labels.front()[0]) != 0) {
        return {static_cast<char>(std::toupper(labels.front()[0]))};
    }
    return player == Mark::X ? "the first player" : "the second player";
}

std::string cellName(const Convention& convention, Cell cell) {
    return joined(convention.fields(cell), ",");
}

std::string describeResult(const Observation& seen, const Convention& convention) {
    const auto winner = seen.game.winner();
    if (!winner) {
        return "the game is tied";
    }
    const Line& line = *std::ranges::find_if(LINES, [&](const Line& candidate) {
        return holdsLine(seen.game.board(), candidate, *winner);
    });
    std::string kind = "diagonal";
    if (line[0].row == line[2].row) {
        kind = "row";
    } else if (line[0].col == line[2].col) {
        kind = "column";
    }
    return playerName(seen, *winner) + " has the " + kind + " from " +
           cellName(convention, line[0]) + " to " + cellName(convention, line[2]);
}

} // namespace ttt
