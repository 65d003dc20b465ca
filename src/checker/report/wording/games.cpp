#include "report/wording/games.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/wording/stops.hpp"
#include "result/winning_line.hpp"

namespace ttt {
namespace {

std::string nameOf(Cell cell, const GameEvidence& evidence) {
    return evidence.cellNames[static_cast<std::size_t>(cell.index())];
}

std::string nameOf(Mark player, const GameEvidence& evidence) {
    if (const char letter = evidence.marks[player == Mark::X ? 0 : 1]; letter != 0) {
        return {letter};
    }
    return player == Mark::X ? "the first player" : "the second player";
}

std::string kindOf(const Line& line) {
    if (line[0].row == line[2].row) {
        return "row";
    }
    return line[0].col == line[2].col ? "column" : "diagonal";
}

/// As in "X has the row from 1,1 to 1,3".
std::string describeResult(const GameEvidence& evidence) {
    const auto winner = evidence.game.winner();
    if (!winner) {
        return "the game is tied";
    }
    const Line& line = winningLine(evidence.game);
    return nameOf(*winner, evidence) + " has the " + kindOf(line) + " from " +
           nameOf(line[0], evidence) + " to " + nameOf(line[2], evidence);
}

std::string describeEntry(const EntryName& entry) {
    switch (entry.part) {
    case EntryName::Part::TakenCell:
        return "the taken cell " + entry.text;
    case EntryName::Part::LoneLetter:
        return "the lone letter " + entry.text;
    case EntryName::Part::Row:
        return entry.text + " as the row";
    case EntryName::Part::Column:
        return entry.text + " as the column";
    case EntryName::Part::Cell:
        break;
    }
    return entry.text + " as the cell";
}

/// The form of a sentence that says when the program broke down.
std::string_view breakdownOf(const GameEvidence& evidence) {
    if (!evidence.badEntries.empty()) {
        return "after {entries}, the program {ends}";
    }
    return evidence.game.isOver() ? "{result}, but the program {ends}"
                                  : "the program {ends} after {moves} of a legal game";
}

std::string adviceOnHints(const GameEvidence& evidence) {
    std::vector<std::string> sentences;
    if (evidence.openingMayHelp) {
        sentences.emplace_back("If it asks for something first, --before gives the lines to type.");
    }
    if (evidence.conventionWasGiven) {
        sentences.emplace_back("Without --convention, more ways are tried.");
    }
    return joined(sentences, " ");
}

} // namespace

Blanks blanksFrom(const GameEvidence& evidence) {
    const std::size_t moves = evidence.game.moves().size();
    std::vector<std::string> entries;
    std::ranges::transform(evidence.badEntries, std::back_inserter(entries), describeEntry);
    Blanks blanks = {
        {"result", describeResult(evidence)},
        {"outcome", evidence.game.winner() ? "win" : "tie"},
        {"number", std::to_string(moves)},
        {"moves", std::to_string(moves) + (moves == 1 ? " move" : " moves")},
        {"cell", moves == 0 ? "" : nameOf(evidence.game.moves().back(), evidence)},
        {"entries", joined(entries, " and then ")},
        {"quote", inQuotes(evidence.quote)},
        {"ends", describeStop(evidence.stop)},
        {"limit", adviceOnLimit(evidence.stop.ending)},
        {"hints", adviceOnHints(evidence)},
    };
    blanks["breakdown"] = filled(breakdownOf(evidence), blanks);
    blanks["failure"] =
        evidence.firstSeen ? filled(wordingOf(*evidence.firstSeen).message, blanks) : "";
    return blanks;
}

std::string describeGame(Cause cause, const GameEvidence& evidence) {
    std::string message = filled(wordingOf(cause).message, blanksFrom(evidence));
    switch (evidence.knockon) {
    case GameEvidence::Knockon::NoEntryRefused:
        return message + ", so no such entry can be refused";
    case GameEvidence::Knockon::NoWinnerNamed:
        return message + ", so no winner is named, in this game or any other";
    case GameEvidence::Knockon::None:
        break;
    }
    return message;
}

void showGame(WordedCheck& check, const GameEvidence& evidence) {
    constexpr std::size_t SHOWN_LINES = 10;
    constexpr std::size_t SHOWN_WIDTH = 100;
    check.input = evidence.input;
    check.screen = evidence.screen;
    check.transcript = evidence.transcript;
    auto lines = splitLines(evidence.screen);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), SHOWN_LINES))) {
        check.output +=
            shortened(line.substr(0, line.find_last_not_of(" \t") + 1), SHOWN_WIDTH) + '\n';
    }

    std::string cells(CELLS, ' ');
    Mark drawn = evidence.marks[0] == symbol(Mark::O) ? Mark::O : Mark::X;
    for (const Cell cell : evidence.game.moves()) {
        cells[static_cast<std::size_t>(cell.index())] = symbol(drawn);
        check.boards.push_back(cells);
        drawn = opponent(drawn);
    }
    if (evidence.game.winner()) {
        std::ranges::transform(winningLine(evidence.game), std::back_inserter(check.markedCells),
                               &Cell::index);
    }
}

} // namespace ttt
