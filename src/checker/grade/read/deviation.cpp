#include "grade/read/deviation.hpp"

#include <algorithm>

namespace ttt {
namespace {

std::pair<bool, bool> claimsOf(const Turn& turn) {
    return {std::ranges::any_of(turn.news, &Phrase::claimsWin),
            std::ranges::any_of(turn.news, &Phrase::claimsTie)};
}

bool addsNoText(const Turn& turn, const Turn& model) {
    return std::ranges::all_of(turn.lines, [&](const Phrase& line) {
        return std::ranges::count(model.lines, line.text, &Phrase::text) > 0;
    });
}

/// Turns guesses from the first board which mark began. If a bad entry before the first move costs
/// X the turn, that board has an O, and the guess would hide the fault. So a trial that opened just
/// as the clean game did is then read with the marks of that game.
Turns turnsOf(const GameRecord& trial, const Game& clean, const Turns& model) {
    const bool sameStart = trial.screen(trial.steps[0]) == clean.screen(clean.steps[0]);
    if (sameStart && trial.plan.badEntries.front().move == 0) {
        return {trial, model.ways, model.marksSwapped};
    }
    return {trial, model.ways};
}

/// What is on `board` that is neither on the one before a bad entry nor on the one that should
/// follow.
/// Tests: the traits `overwrites`, `column-wraps` and `loses-turn` in `faults`, one for each kind.
std::optional<BoardChange::Kind> changeOn(const Board& board, const Board& before,
                                          const Board& after, std::optional<Mark> computer) {
    std::optional<BoardChange::Kind> change;
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        const bool marked = board[cell] == symbol(Mark::X) || board[cell] == symbol(Mark::O);
        if (!marked || board[cell] == before[cell] || board[cell] == after[cell]) {
            continue;
        }
        const bool isComputers = computer && board[cell] == symbol(*computer);
        if (before[cell] != EMPTY) {
            return BoardChange::Kind::Overwritten;
        }
        if (!isComputers && (computer || after[cell] == EMPTY)) {
            return BoardChange::Kind::Placed;
        }
        change = BoardChange::Kind::TurnLost;
    }
    return change;
}

/// The board with our move that follows so many, and with the computer's response if there is one.
Board boardAfterRound(const GameRecord& trial, std::size_t move) {
    const std::size_t round = move + (trial.computer ? 2 : 1);
    return trial.boardAfter(std::min(round, trial.plan.game.moves().size()));
}

/// The exchange in which a bad entry, after so many moves, made the very move that was to follow
/// it, as when the column 0 is taken for 1. Our correction is then refused as a taken cell, and the
/// game goes on just as if the bad entry had been refused. Only the board in between tells.
std::optional<std::size_t> badEntryThatMoves(const GameRecord& trial, const Turns& turns,
                                             std::size_t move) {
    for (std::size_t entry = 0; entry < trial.refusals.size(); ++entry) {
        if (trial.plan.badEntries[entry].move != move) {
            continue;
        }
        const std::size_t exchange = trial.refusals[entry];
        const Turn answer = turns.read(trial.dialogue.exchanges[exchange].reply);
        const bool showsMove =
            answer.shows(trial.boardAfter(move + 1)) || answer.shows(boardAfterRound(trial, move));
        if (showsMove && !answer.shows(trial.boardAfter(move))) {
            return exchange;
        }
    }
    return std::nullopt;
}

} // namespace

/// Test: `following_games/the_moves_that_a_trial_is_held_against`.
std::size_t comparableMoves(const Game& clean) {
    const Observation& observed = clean.observed;
    // A program that never passes the turn, such as never-switches-player.c, leaves the plan at the
    // second move but still takes moves. It may have a line after three, so only those are
    // compared.
    if (observed.end == Observation::End::SamePlayer) {
        constexpr std::size_t SHORTEST_LINE = 3;
        return std::min(clean.movesMade(), SHORTEST_LINE);
    }
    const std::size_t moves = std::min(observed.last.move, clean.movesMade());
    // A program that waits at the end, with no plain result, may have refused the last move.
    const bool endedOrGaveResult =
        observed.ending || std::ranges::any_of(observed.last.news, &Phrase::claimsResult);
    const bool tookLastMove = observed.end == Observation::End::Stopped && endedOrGaveResult &&
                              !clean.dialogue.timedOut();
    return tookLastMove || moves == 0 ? moves : moves - 1;
}

/// Test: `following_games/a_trial_must_have_the_boards_prompts_and_result_of_the_clean_game`.
std::optional<std::size_t> firstDeviation(const GameRecord& trial, const Game& clean,
                                          const Dialect& dialect) {
    const Turns models(clean, dialect);
    const Turns turns = turnsOf(trial, clean, models);
    const std::size_t length = trial.plan.game.moves().size();
    for (std::size_t move = 1; move <= length; ++move) {
        if (badEntryThatMoves(trial, turns, move - 1)) {
            return move;
        }
        // After a bad entry the computer may choose otherwise, as long as it answers our move.
        if (trial.response == Response::Unplanned && move == trial.movesMade() &&
            move > trial.plan.badEntries.back().move) {
            break;
        }
        if (move > trial.movesMade() || trial.waitedAfter(move) != clean.waitedAfter(move)) {
            return move;
        }
        const Turn& turn = turns.all[move];
        const Turn& model = models.all[move];
        const bool sameBoards =
            dialect.layout
                ? std::ranges::all_of(model.boards,
                                      [&](const Board& board) { return turn.shows(board); })
                : addsNoText(turn, model);
        const bool samePrompt = !trial.waitedAfter(move) || turn.asksForMove == model.asksForMove;
        if (!sameBoards || !samePrompt || (move == length && claimsOf(turn) != claimsOf(model))) {
            return move;
        }
    }
    return std::nullopt;
}

std::optional<BoardChange> boardChangeIn(const GameRecord& trial, const Game& clean,
                                         const Dialect& dialect) {
    const Turns turns = turnsOf(trial, clean, Turns(clean, dialect));
    const std::size_t move = trial.plan.badEntries.back().move;
    if (move > trial.movesMade()) {
        return std::nullopt;
    }
    if (const auto exchange = badEntryThatMoves(trial, turns, move)) {
        return BoardChange{BoardChange::Kind::Placed, *exchange};
    }
    const Board before = trial.boardAfter(move);
    const Board after = boardAfterRound(trial, move);
    const std::size_t last =
        move < trial.movesMade() ? trial.steps[move + 1].last : trial.dialogue.last();
    for (std::size_t at = trial.steps[move].last + 1; at <= last; ++at) {
        for (const Board& board : turns.read(trial.dialogue.exchanges[at].reply).boards) {
            if (const auto kind = changeOn(board, before, after, trial.computer)) {
                return BoardChange{*kind, at};
            }
        }
    }
    return std::nullopt;
}

bool asksForFieldAgain(const GameRecord& trial, const Game& clean) {
    const BadEntry& bad = trial.plan.badEntries.back();
    if (trial.refusals.empty()) {
        return false;
    }
    const std::string second =
        promptForm(clean.dialogue.exchanges[clean.steps[bad.move + 1].first - 1].reply);
    const bool asksForSecond =
        promptForm(trial.dialogue.exchanges[trial.refusals.back()].reply) == second;
    if (bad.field == 0) {
        return !asksForSecond;
    }
    return asksForSecond && !second.empty(); // A prompt with no words cannot be recognised.
}

} // namespace ttt
