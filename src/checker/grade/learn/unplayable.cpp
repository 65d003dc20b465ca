#include "grade/learn/unplayable.hpp"

#include "base/text.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/board.hpp"
#include "grade/read/vocabulary.hpp"
#include "process/exception.hpp"

namespace ttt {
namespace {

using FirstMoves = std::vector<GameRecord>;

std::string replyOf(const GameRecord& record) {
    return record.screen(record.steps.back());
}

/// False if the row alone only brought the same prompt again. The program may then want the row and
/// the column on one line, and the fault would be ours.
bool tookEachPart(const GameRecord& record) {
    if (record.movesMade() == 0) {
        return false;
    }
    const std::size_t opening = record.steps[0].last;
    const std::size_t beforeLast = record.steps[1].first - 1;
    const std::vector<Exchange>& exchanges = record.dialogue.exchanges;
    return beforeLast == opening ||
           promptForm(exchanges[beforeLast].reply) != promptForm(exchanges[opening].reply);
}

/// It ended, and neither at one of our limits nor for lack of a module or a file on this host.
bool brokeDown(const GameRecord& record) {
    const std::optional<Ending>& ending = record.dialogue.ending;
    const std::string exception = uncaughtException(replyOf(record));
    const bool lacksSomething = contains(exception, "Import") || contains(exception, "NotFound");
    return ending && !ending->mayBeOurDoing() && !lacksSomething;
}

bool asksAgain(const GameRecord& record) {
    return !record.dialogue.ending &&
           promptForm(replyOf(record)) == promptForm(record.screen(record.steps[0]));
}

/// The moves after which it asks again, with the very same reply that another move gets. A mark on
/// the board would have made the two replies differ.
FirstMoves withoutEffect(const FirstMoves& records) {
    FirstMoves alike;
    std::ranges::copy_if(records, std::back_inserter(alike), [&](const GameRecord& record) {
        return asksAgain(record) && std::ranges::count(records, replyOf(record), replyOf) > 1;
    });
    return alike;
}

} // namespace

std::optional<UnplayableRun> tryEachFirstMove(Runs& runs, const Dialect& dialect) {
    FirstMoves records;
    for (int index = 0; index < CELLS; ++index) {
        const TicTacToe game = withMove({}, Cell::fromIndex(index));
        const GameRecord& record = records.emplace_back(play(runs, Stage::Blind, dialect, {game}));
        if (!tookEachPart(record) || record.dialogue.timedOut()) {
            return std::nullopt;
        }
    }
    // Held by first-move-crashes.py.
    if (std::ranges::all_of(records, brokeDown)) {
        return UnplayableRun{Cause::StopsAtFirstMove, records.front().dialogue};
    }
    const FirstMoves alike = withoutEffect(records);
    const auto drawn =
        static_cast<std::size_t>(std::ranges::count_if(records, hasAnyBoard, replyOf));
    // The same board follows every move. Held by move-is-never-stored.py.
    if (alike.size() == CELLS && drawn == CELLS) {
        return UnplayableRun{Cause::PlacesNothing, alike.front().dialogue};
    }
    // Some moves change nothing, and there are boards enough for all the others. Held by
    // test-marks-left-in.py.
    const bool someHaveNoEffect = !alike.empty() && alike.size() < CELLS;
    if (someHaveNoEffect && drawn >= CELLS - alike.size()) {
        return UnplayableRun{Cause::CellsTakeNoMark, alike.front().dialogue};
    }
    return std::nullopt;
}

} // namespace ttt
