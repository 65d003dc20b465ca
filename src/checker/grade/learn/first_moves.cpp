#include "grade/learn/first_moves.hpp"

#include "base/text.hpp"
#include "grade/model/suite.hpp"
#include "grade/referee/referee.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace ttt {
namespace {

/// A screen without the numbers in its sentences, which may only echo an entry. "4 is no choice"
/// and "5 is no choice" are then the same reply, while the row "1 | X | 3" keeps its numbers.
std::string withoutEchoes(std::string_view screen) {
    std::string text;
    for (const std::string_view line : splitLines(screen)) {
        const bool isRow = looksLikeRow(line);
        std::ranges::copy_if(line, std::back_inserter(text),
                             [&](char letter) { return isRow || !isDigit(letter); });
        text += '\n';
    }
    return text;
}

/// The indexes of the cells, with those that are typed in ones and twos first. Such entries are
/// valid whether a program counts from 0 or from 1, so one run serves the guesses at both.
std::array<int, CELLS> orderOfEntries(const Convention& convention) {
    std::array<int, CELLS> order{};
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int index) {
        const std::string entry = joined(convention.fields(Cell::fromIndex(index)), "");
        return entry.find_first_of("03456789") == std::string::npos;
    });
    return order;
}

/// Empty if the program ends before the whole of this move is typed, or hangs.
std::string replyToFirstMove(Runs& runs, const Dialect& guess, int index) {
    const GameRecord record =
        play(runs, Stage::Search, guess, {withMove({}, Cell::fromIndex(index))});
    const bool replied = record.movesMade() > 0 && !record.dialogue.timedOut();
    return replied ? record.screen(record.steps[1]) : "";
}

/// By the index of the cell. None if these entries are seen not to be moves.
std::optional<Lines> repliesToFirstMoves(Runs& runs, const Dialect& guess) {
    Lines screens(CELLS);
    std::set<std::string> different;
    std::size_t tried = 0;
    for (const int index : orderOfEntries(guess.convention)) {
        const std::string screen = replyToFirstMove(runs, guess, index);
        screens[static_cast<std::size_t>(index)] = screen;
        different.insert(withoutEchoes(screen));
        ++tried;
        if (tried == 1 && screen.empty()) {
            return std::nullopt;
        }
        // The first two replies must differ. After them one may repeat, because a grid allows for
        // two entries that are refused.
        const std::size_t allowedRepeats = tried > 2 ? 1 : 0;
        if (tried - different.size() > allowedRepeats) {
            return std::nullopt;
        }
    }
    return screens;
}

/// A coin that our seed does not fix may give the first move to X in one run and to O in the next.
/// So we look with every O taken for an X, and offer each grid with either as its first mark.
/// Held by the trait `coin` in the test `variety`.
std::vector<Grid> gridsForEitherMark(Lines screens) {
    for (std::string& screen : screens) {
        std::ranges::replace(screen, 'O', 'X');
    }
    std::vector<Grid> grids;
    for (Grid grid : findGrids(screens)) {
        grids.push_back(grid);
        grid.layout.marks[0] = 'O';
        grids.push_back(grid);
    }
    return grids;
}

} // namespace

std::vector<Grid> gridsOfFirstMoves(Runs& runs, const Dialect& guess) {
    const std::optional<Lines> screens = repliesToFirstMoves(runs, guess);
    if (!screens) {
        return {};
    }
    if (std::vector<Grid> grids = findGrids(*screens); !grids.empty()) {
        return grids;
    }
    return gridsForEitherMark(*screens);
}

std::optional<std::string> sharedReplyToFirstMoves(Runs& runs, const Dialect& guess) {
    const std::array<int, CELLS> order = orderOfEntries(guess.convention);
    std::string first = replyToFirstMove(runs, guess, order[0]);
    const std::string second = replyToFirstMove(runs, guess, order[1]);
    if (withoutEchoes(first) != withoutEchoes(second)) {
        return std::nullopt;
    }
    return first;
}

} // namespace ttt
