#include "play/batch.hpp"

#include "game/position.hpp"
#include "play/move_list.hpp"

namespace ttt {

bool judgeBatch(EntryReader& entries, Output& out, const PlayOptions& options) {
    bool allGood = true;
    while (entries.nextLine()) {
        const auto first = entries.nextEntry();
        if (!first) {
            continue;
        }
        TicTacToe game = options.start;
        const std::string error = playLine(first, entries, options.style, game);
        if (error.empty()) {
            out << StateLine(game).text() << '\n';
        } else {
            out << "error " << entries.lineNumber() << ": " << error << '\n';
            allGood = false;
        }
    }
    return allGood;
}

} // namespace ttt
