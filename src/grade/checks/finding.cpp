#include "grade/checks/finding.hpp"

#include "grade/model/suite.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "process/exception.hpp"
#include "transcript/format/write.hpp"

#include <csignal>
#include <span>

namespace ttt {

Finding Finding::fail(const Game& game, const Moment& moment, std::string message,
                      const Lesson& lesson) {
    return {Status::Fail, std::move(message), "", lesson, &game, moment.move, moment.exchange};
}

Finding Finding::doubt(const Game& game, const Moment& moment, std::string message,
                       std::string advice) {
    return {Status::Unknown, std::move(message), std::move(advice), {},
            &game,           moment.move,        moment.exchange};
}

Finding Finding::broke(const Game& game, const Moment& moment, const std::string& before,
                       const std::string& after, const Lesson& lesson) {
    const std::string message = before + "the program " + howItEnded(game.dialogue) + after;
    const Ending ending = game.dialogue.ending.value_or(Ending());
    const bool mayBeOurs = ending.kind == Ending::Kind::OutOfMemory || ending.stillPrinting ||
                           (ending.kind == Ending::Kind::Crashed && ending.code == SIGXFSZ);
    return mayBeOurs ? doubt(game, moment, message, adviceOnLimit(ending))
                     : fail(game, moment, message, lesson);
}

void Finding::add(const Finding& other) {
    const bool worse =
        other.status != status && (status == Status::Pass || other.status == Status::Fail);
    if (worse || (other.status == status && other.exchange < exchange)) {
        *this = other;
    }
}

WordedCheck Finding::toCheck() const {
    WordedCheck check{.status = status,
                      .message = message,
                      .advice = advice,
                      .expected = std::string(lesson.expected),
                      .hint = std::string(lesson.hint)};
    if (status == Status::Pass || game == nullptr) {
        return check;
    }
    showDialogue(check, game->dialogue, exchange);
    const bool oFirst = playerName(*game, Mark::X) == "O";
    for (std::size_t made = 1; made <= move; ++made) {
        std::string& cells = check.boards.emplace_back(CELLS, ' ');
        for (std::size_t at = 0; at < made; ++at) {
            cells[static_cast<std::size_t>(game->plan.game.moves()[at].index())] =
                (at % 2 == 0) == oFirst ? 'O' : 'X';
        }
    }
    if (const TicTacToe shown = game->plan.game.after(move); shown.winner()) {
        std::ranges::transform(winningLine(shown), std::back_inserter(check.markedCells),
                               &Cell::index);
    }
    return check;
}

std::string howItEnded(const Dialogue& dialogue) {
    const Ending ending = dialogue.ending.value_or(Ending());
    if (ending.flooded()) {
        return "prints without end";
    }
    if (ending.timedOut()) {
        return ending.stillPrinting ? "is still printing when its time is up" : "stops answering";
    }
    if (const std::string exception = uncaughtException(dialogue.exchanges.back().reply);
        !exception.empty()) {
        return "crashes (" + shortened(exception, 120) + ')';
    }
    if (ending.kind == Ending::Kind::OutOfMemory) {
        return "runs out of memory";
    }
    return ending.exited() ? "ends" : replaced(ending.describe({}), "crashed", "crashes");
}

std::string adviceOnLimit(const Ending& ending) {
    if (ending.timedOut()) {
        return "If it is only slow, --timeout gives it longer.";
    }
    if (ending.kind == Ending::Kind::OutOfMemory) {
        return "If it is only large, --max-memory gives it more.";
    }
    return ending.flooded() ? "If it is only talkative, --max-output allows more." : "";
}

void showDialogue(WordedCheck& check, const Dialogue& dialogue, std::size_t exchange) {
    constexpr std::size_t SHOWN_LINES = 10;
    constexpr std::size_t SHOWN_WIDTH = 100;
    constexpr std::size_t FLOOD_SAMPLE = 300;
    Dialogue shown = dialogue;
    if (std::string& reply = shown.exchanges.back().reply;
        dialogue.ending && dialogue.ending->flooded()) {
        reply = reply.substr(0, std::min(reply.find('\n', FLOOD_SAMPLE), 2 * FLOOD_SAMPLE));
    }
    const Transcript whole = shown.upTo(exchange);
    check.input = whole.input();
    check.transcript = writeTranscript(whole);
    check.screen = screenText(whole);
    auto lines = splitLines(check.screen);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), SHOWN_LINES))) {
        check.output +=
            shortened(line.substr(0, line.find_last_not_of(" \t") + 1), SHOWN_WIDTH) + '\n';
    }
}

std::string playerName(const Game& game, Mark player) {
    const Tokens& labels = game.observed.labels[player == Mark::X ? 0 : 1];
    if (!labels.empty() && labels.front().size() == 1 && std::isalpha(labels.front()[0]) != 0) {
        return {static_cast<char>(std::toupper(labels.front()[0]))};
    }
    return player == Mark::X ? "the first player" : "the second player";
}

std::string describeResult(const Game& game, const Convention& convention) {
    const auto winner = game.plan.game.winner();
    if (!winner) {
        return "the game is tied";
    }
    const Line& line = winningLine(game.plan.game);
    const std::string_view straight = line[0].row == line[2].row ? "row" : "column";
    const std::string kind(line[0].row != line[2].row && line[0].col != line[2].col ? "diagonal"
                                                                                    : straight);
    return playerName(game, *winner) + " has the " + kind + " from " +
           convention.cellName(line[0]) + " to " + convention.cellName(line[2]);
}

} // namespace ttt
