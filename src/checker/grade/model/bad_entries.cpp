#include "grade/model/bad_entries.hpp"

#include "base/text.hpp"

namespace ttt {
namespace {

/// Not a letter that programs take as a command or a mark.
constexpr const char* LETTER = "z";

/// With no range check, a far cell is a read of other memory, which may look taken. So there are
/// two.
constexpr const char* FAR_NUMBERS[] = {"99999", "99999999"};

EntryName::Part partOf(std::size_t field, const Convention& convention) {
    if (convention.lowest.size() == 1) {
        return EntryName::Part::Cell;
    }
    const bool isColumn = (field == 0) == convention.symmetry.transposed;
    return isColumn ? EntryName::Part::Column : EntryName::Part::Row;
}

/// Each value on the first move, when every cell that it could wrap round to is free. Then the
/// first two again, for each player in mid-game.
std::vector<BadEntry> inEachField(BadEntryKind kind, const TicTacToe& game,
                                  const Convention& convention) {
    std::vector<BadEntry> early;
    std::vector<BadEntry> late;
    for (std::size_t field = 0; field < convention.lowest.size(); ++field) {
        const char lowest = convention.lowest[field];
        Lines values = {isOneOf(LETTER, convention.names) ? LETTER + std::string(LETTER) : LETTER};
        if (kind == BadEntryKind::OffBoard && !convention.names.empty()) {
            values = {FAR_NUMBERS[0]};
        } else if (kind == BadEntryKind::OffBoard && isDigit(lowest)) {
            values = {std::to_string(lowest - '0' + convention.span()),
                      std::to_string(lowest - '0' - 1)};
            values.insert(values.end(), std::begin(FAR_NUMBERS), std::end(FAR_NUMBERS));
        } else if (kind == BadEntryKind::OffBoard) {
            values = {std::string(1, static_cast<char>(lowest + convention.span()))};
        }
        for (std::size_t at = 0; at < values.size(); ++at) {
            const BadEntry bad{kind,
                               0,
                               Lines(convention.lowest.size(), values[at]),
                               field,
                               {partOf(field, convention), values[at]}};
            const bool near = at < 2;
            (near ? early : late)
                .push_back(movedTo(bad, near ? 0 : at - 1 + field * 3, game, convention));
            if (near) {
                late.push_back(movedTo(bad, 1 + at + field * 4, game, convention));
                late.push_back(movedTo(bad, 4 - at + field * 2, game, convention));
            }
        }
    }
    std::ranges::stable_sort(late, {}, &BadEntry::move);
    early.insert(early.end(), late.begin(), late.end());
    return early;
}

} // namespace

BadEntry takenCell(const TicTacToe& game, std::size_t move, std::size_t earlier,
                   const Convention& convention) {
    const Cell cell = game.moves()[earlier];
    return {BadEntryKind::Taken,
            move,
            convention.fields(cell),
            std::nullopt,
            {EntryName::Part::TakenCell, convention.cellName(cell)}};
}

BadEntry movedTo(BadEntry bad, std::size_t move, const TicTacToe& game,
                 const Convention& convention) {
    bad.move = move;
    if (const auto field = bad.field) {
        const std::string value = bad.fields[*field];
        bad.fields = convention.fields(game.moves()[move]);
        bad.fields[*field] = value;
    }
    return bad;
}

std::vector<BadEntry> badEntries(BadEntryKind kind, const TicTacToe& game,
                                 const Convention& convention) {
    std::vector<BadEntry> entries;
    if (kind == BadEntryKind::Taken) {
        for (std::size_t move = 1; move < CELLS; ++move) {
            entries.push_back(takenCell(game, move, move - 1, convention));
        }
        entries.push_back(takenCell(game, 2, 0, convention)); // The player's own.
        entries.push_back(takenCell(game, 3, 1, convention));
        return entries;
    }
    entries = inEachField(kind, game, convention);
    if (kind == BadEntryKind::NotANumber && convention.lowest.size() > 1 &&
        convention.separator != "\n") {
        const std::string letter =
            isDigit(convention.lowest[0]) ? LETTER : convention.fields(game.moves()[0])[0];
        entries.push_back({kind, 0, {letter}, std::nullopt, {EntryName::Part::LoneLetter, letter}});
    }
    return entries;
}

std::vector<BadEntry> twoDigitEntries(const TicTacToe& game, const Convention& convention) {
    const std::string number = "12";
    std::vector<BadEntry> entries;
    for (std::size_t field = 0; field < convention.lowest.size(); ++field) {
        if (isDigit(convention.lowest[field])) {
            const BadEntry bad{BadEntryKind::OffBoard,
                               0,
                               Lines(convention.lowest.size(), number),
                               field,
                               {partOf(field, convention), number}};
            entries.push_back(movedTo(bad, field, game, convention));
        }
    }
    return entries;
}

Lines BadEntry::mistake(const Convention& convention) const {
    return retry.asks == Retry::Asks::BadFieldAtOnce && field == 0 ? Lines{fields[0]}
                                                                   : convention.linesFor(fields);
}

bool BadEntry::asksForWholeMove() const {
    return retry.asks == Retry::Asks::WholeMove ||
           (retry.asks == Retry::Asks::BadFieldAtOnce && field == 0);
}

Lines BadEntry::correction(Cell cell, const Convention& convention) const {
    const Lines good = convention.fields(cell);
    Lines lines = retry.acknowledgement;
    if (retry.asks == Retry::Asks::RestOfMove) {
        lines.insert(lines.begin(), good.back());
    } else if (!asksForWholeMove()) {
        lines.push_back(good[field.value_or(0)]);
    }
    if (asksForWholeMove() || (retry.asks == Retry::Asks::RestOfMove && fields[0] != good[0])) {
        const Lines whole = convention.linesFor(good);
        lines.insert(lines.end(), whole.begin(), whole.end());
    }
    return lines;
}

std::vector<Retry> BadEntry::possibleRetries(const Convention& convention,
                                             const std::optional<std::string>& offeredKey) const {
    using enum Retry::Asks;
    std::vector<Retry> retries;
    std::vector<Lines> acknowledgements = {Lines{}, Lines{""}, Lines{"", ""}, Lines{"y"}};
    if (offeredKey) {
        acknowledgements.push_back({*offeredKey});
    }
    for (const Lines& acknowledgement : acknowledgements) {
        retries.push_back({WholeMove, acknowledgement});
        if (fields.size() < convention.lowest.size()) {
            retries.push_back({RestOfMove, acknowledgement});
        } else if (field && fields.size() > 1) {
            if (convention.separator == "\n") {
                retries.push_back({BadFieldAtOnce, acknowledgement});
            }
            retries.push_back({BadFieldAfterwards, acknowledgement});
        }
    }
    return retries;
}

} // namespace ttt
