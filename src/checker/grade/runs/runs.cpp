#include "grade/runs/runs.hpp"

#include "process/lock_step.hpp"

namespace ttt {
namespace {

/// For each stage. A hang gets a second chance, so each costs twice the time limit.
constexpr int MAX_HANGS = 3;

/// The search, blind play and the bad entries share one count of starts, and each stage stops when
/// that count reaches its limit. So a short search leaves more for the later stages. The games and
/// the replays have no limit here: the suite has about 100, which keeps the whole under 400.
/// Only counts bound the work, so neither load nor the number of jobs can change a result.
std::optional<std::size_t> triesUpTo(Stage stage) {
    switch (stage) {
    case Stage::Search:
        return 140;
    case Stage::Blind:
        return 190;
    case Stage::TakenCell:
    case Stage::OffBoard:
    case Stage::NotANumber:
        return 262;
    case Stage::Games:
    case Stage::Replays:
        break;
    }
    return std::nullopt;
}

} // namespace

bool OpenRun::type(const std::string& line) const {
    if (dialogue.ending) {
        return false;
    }
    send(line);
    return true;
}

Dialogue converse(std::unique_ptr<Terminal> started, const Talk& talk) {
    Dialogue dialogue;
    const Terminal& terminal = *started;
    LockStep program(std::move(started), [&](std::string_view typed, const Reply& reply) {
        dialogue.add(std::string(typed.substr(0, typed.find('\n'))), reply.out, reply.ending);
        if (!reply.ending) {
            dialogue.readsSingleKeys = terminal.readsSingleKeys();
        }
    });
    talk({dialogue, [&](const std::string& line) { program.type(line + '\n'); }});
    return dialogue;
}

Dialogue Runs::run(Stage stage, unsigned seed, const Talk& talk) {
    if (stage != Stage::Replays) {
        if (std::optional<Dialogue> known = recall(seed, talk)) {
            return std::move(*known);
        }
    }
    spend(stage);
    Dialogue dialogue = supervisor.withSecondChance([&] { return converse(launch(seed), talk); },
                                                    std::mem_fn(&Dialogue::timedOut));
    const std::scoped_lock lock(mutex);
    if (dialogue.timedOut()) {
        ++hangs[stage];
    }
    remember(seed, dialogue);
    return dialogue;
}

Dialogue Runs::type(Stage stage, const Lines& lines) {
    return run(stage, 0, [&](const OpenRun& program) {
        for (const std::string& line : lines) {
            program.type(line);
        }
    });
}

std::size_t Runs::starts() {
    const std::scoped_lock lock(mutex);
    return startsMade;
}

bool Runs::hasStartsToSpare() {
    constexpr std::size_t BEFORE_REPLAYS = 370;
    return starts() < BEFORE_REPLAYS;
}

int Runs::hangsIn(Stage stage) {
    const std::scoped_lock lock(mutex);
    return hangs[stage];
}

void Runs::spend(Stage stage) {
    const std::scoped_lock lock(mutex);
    if (const std::optional<std::size_t> limit = triesUpTo(stage)) {
        if (triesMade >= *limit || hangs[stage] >= MAX_HANGS) {
            throw BudgetSpent();
        }
        ++triesMade;
    }
    ++startsMade;
}

std::optional<Dialogue> Runs::recall(unsigned seed, const Talk& talk) {
    Dialogue dialogue;
    std::size_t at = START;
    bool isKnown = true;
    const auto follow = [&](const std::string& line, const std::string& entry) {
        const std::scoped_lock lock(mutex);
        const auto edge = edges.find({at, line});
        if (edge == edges.end()) {
            // A talk cannot be interrupted, but it types no more once the program seems to end.
            isKnown = false;
            dialogue.exchanges.push_back({entry, ""});
            dialogue.ending = Ending();
            return;
        }
        at = edge->second;
        const Node& node = nodes[at];
        dialogue.exchanges.push_back({entry, node.reply});
        dialogue.ending = node.ending;
        dialogue.readsSingleKeys = node.readsSingleKeys;
    };
    follow(std::to_string(seed), "");
    if (isKnown) {
        talk({dialogue, [&](const std::string& line) { follow(line, line); }});
    }
    return isKnown ? std::optional(std::move(dialogue)) : std::nullopt;
}

/// A run that differs from the tree is left out from there on, so every path is one that happened.
void Runs::remember(unsigned seed, const Dialogue& dialogue) {
    std::size_t at = START;
    for (std::size_t index = 0; index <= dialogue.last(); ++index) {
        const auto& [entry, reply] = dialogue.exchanges[index];
        const std::string line = index == 0 ? std::to_string(seed) : entry;
        const auto [edge, isNew] = edges.try_emplace({at, line}, nodes.size());
        const bool ended = !dialogue.waitedAfter(index);
        at = edge->second;
        if (isNew) {
            nodes.push_back({.reply = reply,
                             .ending = ended ? dialogue.ending : std::nullopt,
                             .readsSingleKeys = dialogue.readsSingleKeys});
        } else if (nodes[at].reply != reply || nodes[at].ending.has_value() != ended) {
            erratic = true;
            return;
        }
    }
}

} // namespace ttt
