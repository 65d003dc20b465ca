#include "play/batch.hpp"

#include "game/position.hpp"
#include "game/review.hpp"
#include "play/move_list.hpp"
#include "play/refusal.hpp"

namespace ttt {
namespace {

/// As in `2,5`, or `none`.
std::string mistakesIn(const TicTacToe& game, Solver& solver) {
    std::string numbers;
    int number = 0;
    for (const ReviewedMove& move : reviewGame(game, solver)) {
        ++number;
        if (move.isMistake()) {
            numbers += (numbers.empty() ? "" : ",") + std::to_string(number);
        }
    }
    return numbers.empty() ? "none" : numbers;
}

} // namespace

bool judgeBatch(EntryReader& entries, Output& out, const PlayOptions& options) {
    Solver solver;
    bool allGood = true;
    while (entries.nextLine()) {
        const auto first = entries.nextEntry();
        if (!first) {
            continue;
        }
        TicTacToe game = options.start;
        const std::string error = playLine(first, entries, options.style, game);
        if (error.empty() && options.review) {
            out << StateLine(game).text() << " mistakes=" << mistakesIn(game, solver) << '\n';
        } else if (error.empty()) {
            out << StateLine(game).text() << '\n';
        } else if (options.strict) {
            throw StrictRefusal(entries.location(), error);
        } else {
            out << "error " << entries.lineNumber() << ": " << error << '\n';
            allGood = false;
        }
    }
    return allGood;
}

} // namespace ttt
