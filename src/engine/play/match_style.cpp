// Named players, and a score that carries across rounds.
#include "io/unicode.hpp"
#include "play/numbered_style.hpp"

#include <algorithm>

namespace ttt {
namespace {

bool isCellNumber(const Entry& entry) {
    const int number = entry.number.value_or(0);
    return number >= 1 && number <= CELLS;
}

class MatchStyle final : public NumberedStyle {
public:
    MatchStyle(Console& dialogue, const PlayOptions& chosen, const Match& played)
        : NumberedStyle(dialogue, chosen, CellNumbers::InFreeCells), match(played) {}

    std::optional<Command> askNames() override {
        for (const Mark mark : {Mark::X, Mark::O}) {
            const Answer<std::string> name = askName(mark);
            if (name.command) {
                return name.command;
            }
            names[match.seatOf(mark)] = name.value;
        }
        if (names[0] == names[1]) {
            names[0] += " #1";
            names[1] += " #2";
        }
        return std::nullopt;
    }

    void announceResult(std::optional<Mark> winner) override {
        NumberedStyle::announceResult(winner);
        const MatchScore score = match.score();
        console.say("Score: ", names[0], ' ', score.wins[0], ", ", names[1], ' ', score.wins[1],
                    ", draws ", score.draws, '\n');
    }

    void sayGoodbye() override { console.show("Thanks for playing!\n"); }

private:
    Answer<std::string> askName(Mark mark) {
        if (match.isComputer(mark)) {
            return {"Computer"};
        }
        const std::string standIn = "Player " + std::to_string(match.seatOf(mark) + 1);
        const std::string prompt = standIn + " (" + symbol(mark) + "), enter your name: ";
        while (const std::optional<std::string> line = console.askLine(prompt)) {
            if (line->empty()) {
                return {standIn};
            }
            if (!options.isCasual()) {
                warnIfMoves(*line);
                return {visible(*line)};
            }
            if (console.commandIn(*line) == Command::Quit) {
                return {.command = Command::Quit};
            }
            if (acceptsTypedName(*line)) {
                return {*line};
            }
        }
        return {.command = Command::EndOfInput};
    }

    /// Tells the person what to type if it does not.
    bool acceptsTypedName(const std::string& line) {
        if (console.commandIn(line) == Command::Help) {
            console.say("Type a name, or press Enter to go without one. Type quit to leave.\n");
            return false;
        }
        if (visible(line) != line) { // An arrow key, for one, types an escape sequence.
            console.refuse(line,
                           "A name cannot hold arrow keys or control characters. Type it again.",
                           [&] { return inQuotes(line) + " has control characters"; });
            return false;
        }
        return true;
    }

    /// A file of moves with no names would lose its first lines, and play another game.
    void warnIfMoves(const std::string& name) {
        const std::vector<Entry> entries = entriesIn(name);
        if (!entries.empty() && std::ranges::all_of(entries, isCellNumber)) {
            console.warn(inQuotes(name) + " is taken as a player's name, not as a move");
        }
    }

    std::string nameOf(Mark player) const override { return names[match.seatOf(player)]; }

    std::string addressOf(Mark player) const override {
        return nameOf(player) + " (" + symbol(player) + ')';
    }

    const Match& match;
    std::array<std::string, 2> names; ///< For each seat.
};

} // namespace

std::unique_ptr<Style> matchStyle(Console& console, const PlayOptions& options,
                                  const Match& match) {
    return std::make_unique<MatchStyle>(console, options, match);
}

} // namespace ttt
