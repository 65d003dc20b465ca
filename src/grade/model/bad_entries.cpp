#include "grade/model/bad_entries.hpp"

#include "grade/checks/phrasing.hpp"
#include "io/text.hpp"

namespace ttt {
namespace {

/// The first move, one of the second player's and one of the first player's.
constexpr std::size_t TRIAL_MOVES[] = {0, MID_GAME_MOVE, MID_GAME_MOVE + 1};

/// Not a letter that programs take as a command or a mark.
constexpr const char* LETTER = "z";

std::vector<BadEntry> withEachField(const TicTacToe& game, const Convention& convention,
                                    Lines (*valuesFor)(char lowest, int span, std::size_t move)) {
    std::vector<BadEntry> entries;
    for (const std::size_t move : TRIAL_MOVES) {
        for (std::size_t field = 0; field < convention.lowest.size(); ++field) {
            for (const std::string& value :
                 valuesFor(convention.lowest[field], convention.span(), move)) {
                Lines fields = convention.fields(game.moves()[move]);
                fields[field] = value;
                entries.push_back({move, fields, field,
                                   value + " as the " + std::string(convention.fieldName(field))});
            }
        }
    }
    return entries;
}

} // namespace

std::vector<BadEntry> takenCells(const TicTacToe& game, const Convention& convention) {
    // A move and the earlier move whose cell it tries: the other player's, and once their own.
    constexpr std::pair<std::size_t, std::size_t> TRIES[] = {{1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2},
                                                             {4, 3}, {5, 4}, {6, 5}, {7, 6}};
    std::vector<BadEntry> entries;
    for (const auto& [move, earlier] : TRIES) {
        const Cell cell = game.moves()[earlier];
        entries.push_back({move, convention.fields(cell), std::nullopt,
                           "the taken cell " + cellName(convention, cell)});
    }
    return entries;
}

std::vector<BadEntry> offBoardEntries(const TicTacToe& game, const Convention& convention) {
    return withEachField(game, convention, [](char lowest, int span, std::size_t move) {
        if (!isDigit(lowest)) {
            return Lines{std::string(1, static_cast<char>(lowest + span))};
        }
        Lines values = {std::to_string(lowest - '0' + span), std::to_string(lowest - '0' - 1)};
        if (move == 0) {
            values.emplace_back("99999");
        }
        return values;
    });
}

std::vector<BadEntry> letterEntries(const TicTacToe& game, const Convention& convention) {
    return withEachField(game, convention, [](char, int, std::size_t) { return Lines{LETTER}; });
}

Lines Retry::mistake(const BadEntry& bad, const Convention& convention) const {
    return asks == Asks::BadFieldAtOnce && bad.field == 0 ? Lines{bad.fields[0]}
                                                          : convention.linesFor(bad.fields);
}

bool Retry::wantsWholeMove(const BadEntry& bad) const {
    return asks == Asks::WholeMove || (asks == Asks::BadFieldAtOnce && bad.field == 0);
}

Lines Retry::correction(const BadEntry& bad, Cell cell, const Convention& convention) const {
    Lines again = convention.move(cell);
    if (!wantsWholeMove(bad)) {
        again = {convention.fields(cell)[bad.field.value_or(0)]};
        again.resize(convention.enterAfterMove ? 2 : 1);
    }
    again.insert(again.begin(), acknowledgement.begin(), acknowledgement.end());
    return again;
}

std::vector<Retry> possibleRetries(const BadEntry& bad, const Convention& convention) {
    using enum Retry::Asks;
    std::vector<Retry> retries;
    for (const Lines& acknowledgement : {Lines{}, Lines{""}, Lines{"", ""}, Lines{"y"}}) {
        retries.push_back({WholeMove, acknowledgement});
        if (bad.field && bad.fields.size() > 1) {
            if (convention.separator == "\n") {
                retries.push_back({BadFieldAtOnce, acknowledgement});
            }
            retries.push_back({BadFieldAfterwards, acknowledgement});
        }
    }
    return retries;
}

} // namespace ttt
