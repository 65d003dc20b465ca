#include "grade/rule/finding.hpp"

#include "expect/write.hpp"
#include "process/exception.hpp"

#include <cassert>

namespace ttt {

void Finding::add(const Finding& other) {
    if (other.status() == status()) {
        if (other.exchange < exchange) {
            *this = other;
        }
    } else if (status() == Status::Pass || other.status() == Status::Fail) {
        *this = other;
    }
}

MaybeProblem Finding::toProblem(const Convention& convention) const {
    assert(game != nullptr || status() != Status::Fail); // Nobody is accused without a game.
    if (!cause) {
        return std::nullopt;
    }
    if (game == nullptr) {
        return Problem{*cause};
    }
    GameEvidence evidence = evidenceFrom(game->dialogue, exchange);
    evidence.game = game->plan.game.after(move);
    evidence.marks = {letterOf(*game, Mark::X), letterOf(*game, Mark::O)};
    for (int index = 0; index < CELLS; ++index) {
        evidence.cellNames[static_cast<std::size_t>(index)] =
            convention.cellName(Cell::fromIndex(index));
    }
    for (const BadEntry& bad : game->plan.badEntries) {
        evidence.badEntries.push_back(bad.name);
    }
    evidence.quote = quote;
    evidence.knockon = knockon;
    evidence.parts = parts;
    return Problem{*cause, std::move(evidence)};
}

Cause causeOfBreakdown(const Dialogue& dialogue, Cause crash, Cause loop) {
    const Ending ending = dialogue.ending.value_or(Ending());
    if (ending.mayBeOurDoing()) {
        return Cause::MetOurLimit;
    }
    return ending.flooded() || ending.timedOut() ? loop : crash;
}

GameEvidence evidenceFrom(const Dialogue& dialogue, std::size_t exchange) {
    constexpr std::size_t FLOOD_SAMPLE = 300;
    const Ending ending = dialogue.ending.value_or(Ending());
    Dialogue shown = dialogue;
    if (std::string& reply = shown.exchanges.back().reply; ending.flooded()) {
        reply = reply.substr(0, std::min(reply.find('\n', FLOOD_SAMPLE), 2 * FLOOD_SAMPLE));
    }
    const Pattern whole = shown.upTo(exchange);
    return {.stop = {ending, uncaughtException(dialogue.exchanges.back().reply),
                     placeOfException(dialogue.exchanges.back().reply)},
            .input = whole.input(),
            .screen = screenText(whole),
            .transcript =
                writeTranscript({.terminal = true, .expectations = {{.pattern = whole}}})};
}

char letterOf(const Game& game, Mark player) {
    const Tokens& labels = game.observed.labels[game.sideOf(player)];
    const bool isLetter =
        !labels.empty() && labels.front().size() == 1 && std::isalpha(labels.front()[0]) != 0;
    return isLetter ? static_cast<char>(std::toupper(labels.front()[0])) : '\0';
}

} // namespace ttt
