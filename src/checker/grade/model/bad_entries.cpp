#include "grade/model/bad_entries.hpp"

#include "base/text.hpp"

namespace ttt {
namespace {

/// Not a letter that programs take as a command or a mark.
constexpr const char* LETTER = "z";

/// With no range check, a far cell is a read of other memory, which may happen to look taken and so
/// be refused. Two such cells are less likely both to look so.
constexpr std::array<const char*, 2> FAR_NUMBERS = {"99999", "99999999"};

/// When the bad values of one field are typed in mid-game, as the number of moves made by then.
/// Each pair has an odd and an even number, because each player may have a copy of the code.
struct FieldSchedule {
    std::array<std::array<std::size_t, 2>, 2> ofNearValues; ///< A pair for each near value.
    std::array<std::size_t, 2> ofFarNumbers;                ///< One for each far number.
};

/// For the first field and for the second. They are spread out, since a turn takes only one bad
/// entry, and those of different turns can share a game. Held by the test `learning`.
constexpr std::array<FieldSchedule, 2> FIELD_SCHEDULES = {{
    {.ofNearValues = {{{1, 4}, {2, 3}}}, .ofFarNumbers = {1, 2}},
    {.ofNearValues = {{{5, 6}, {6, 5}}}, .ofFarNumbers = {4, 5}},
}};

EntryName::Part partOf(std::size_t field, const Convention& convention) {
    if (convention.hasOneField()) {
        return EntryName::Part::Cell;
    }
    const std::size_t columnField = convention.symmetry.transposed ? 0 : 1;
    return field == columnField ? EntryName::Part::Column : EntryName::Part::Row;
}

/// The move of `game` after so many moves, with `value` in place of one of its fields.
BadEntry withBadField(BadEntryKind kind, std::size_t field, const std::string& value,
                      std::size_t move, const TicTacToe& game, const Convention& convention) {
    Lines fields = convention.fields(game.moves()[move]);
    fields[field] = value;
    return {.kind = kind,
            .move = move,
            .fields = fields,
            .field = field,
            .name = {partOf(field, convention), value}};
}

/// The one or two bad values that a player is likeliest to type into this field.
Lines nearValues(BadEntryKind kind, std::size_t field, const Convention& convention) {
    if (kind == BadEntryKind::NotANumber) {
        // Where the keys of a keyboard name the cells, `z` may be one of them.
        const bool namesACell = isOneOf(LETTER, convention.names);
        return {namesACell ? std::string(LETTER) + LETTER : LETTER};
    }
    if (!convention.names.empty()) { // Names have no next one.
        return {FAR_NUMBERS[0]};
    }
    const char lowest = convention.lowest[field];
    if (!isDigit(lowest)) { // `d`, for rows from `a` to `c`.
        return {std::string(1, static_cast<char>(lowest + convention.span()))};
    }
    const int first = lowest - '0'; // 4 and 0, for rows from 1 to 3.
    return {std::to_string(first + convention.span()), std::to_string(first - 1)};
}

/// The near values come on the first move, when every cell that they could wrap round to is free.
/// Then they come again in mid-game, with the far numbers.
std::vector<BadEntry> inEachField(BadEntryKind kind, const TicTacToe& game,
                                  const Convention& convention) {
    std::vector<BadEntry> early;
    std::vector<BadEntry> late;
    for (std::size_t field = 0; field < convention.lowest.size(); ++field) {
        const FieldSchedule& schedule = FIELD_SCHEDULES[field];
        const auto entry = [&](const std::string& value, std::size_t move) {
            return withBadField(kind, field, value, move, game, convention);
        };
        const Lines values = nearValues(kind, field, convention);
        for (std::size_t at = 0; at < values.size(); ++at) {
            early.push_back(entry(values[at], 0));
            for (const std::size_t move : schedule.ofNearValues[at]) {
                late.push_back(entry(values[at], move));
            }
        }
        if (kind == BadEntryKind::OffBoard && isDigit(convention.lowest[field])) {
            for (std::size_t at = 0; at < FAR_NUMBERS.size(); ++at) {
                late.push_back(entry(FAR_NUMBERS[at], schedule.ofFarNumbers[at]));
            }
        }
    }
    std::ranges::stable_sort(late, {}, &BadEntry::move);
    early.insert(early.end(), late.begin(), late.end());
    return early;
}

/// At each turn, the cell that the other player has just taken. Then each player's own first cell.
std::vector<BadEntry> eachTakenCell(const TicTacToe& game, const Convention& convention) {
    std::vector<BadEntry> entries;
    for (std::size_t move = 1; move < CELLS; ++move) {
        entries.push_back(takenCell(game, move, move - 1, convention));
    }
    entries.push_back(takenCell(game, 2, 0, convention));
    entries.push_back(takenCell(game, 3, 1, convention));
    return entries;
}

/// A letter and nothing else, where a line should hold two fields: `z` for `1 2`, or `b` for `b2`.
BadEntry loneLetterEntry(const TicTacToe& game, const Convention& convention) {
    const std::string letter =
        isDigit(convention.lowest[0]) ? LETTER : convention.fields(game.moves()[0])[0];
    return {.kind = BadEntryKind::NotANumber,
            .fields = {letter},
            .name = {EntryName::Part::LoneLetter, letter}};
}

} // namespace

BadEntry takenCell(const TicTacToe& game, std::size_t move, std::size_t earlier,
                   const Convention& convention) {
    const Cell cell = game.moves()[earlier];
    return {.kind = BadEntryKind::Taken,
            .move = move,
            .fields = convention.fields(cell),
            .name = {EntryName::Part::TakenCell, convention.cellName(cell)}};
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
    if (kind == BadEntryKind::Taken) {
        return eachTakenCell(game, convention);
    }
    std::vector<BadEntry> entries = inEachField(kind, game, convention);
    const bool hasTwoFieldsOnALine = !convention.hasOneField() && convention.separator != "\n";
    if (kind == BadEntryKind::NotANumber && hasTwoFieldsOnALine) {
        entries.push_back(loneLetterEntry(game, convention));
    }
    return entries;
}

std::vector<BadEntry> twoDigitEntries(const TicTacToe& game, const Convention& convention) {
    std::vector<BadEntry> entries;
    for (std::size_t field = 0; field < convention.lowest.size(); ++field) {
        if (isDigit(convention.lowest[field])) {
            const std::size_t move = field; // A turn for each field, so that they can share a game.
            entries.push_back(
                withBadField(BadEntryKind::OffBoard, field, "12", move, game, convention));
        }
    }
    return entries;
}

std::vector<BadEntry> negativeEntries(const TicTacToe& game, const Convention& convention) {
    std::vector<BadEntry> entries;
    for (std::size_t field = 0; field < convention.lowest.size(); ++field) {
        // "b-1" is a fair way to write "b1".
        const bool looksLikeHyphen = field > 0 && convention.separator.empty();
        if (convention.lowest[field] != '1' || looksLikeHyphen) {
            continue;
        }
        for (const std::size_t move : {0U, 1U}) {
            entries.push_back(
                withBadField(BadEntryKind::OffBoard, field, "-1", move, game, convention));
        }
    }
    return entries;
}

Lines BadEntry::mistake(const Convention& convention) const {
    if (isRefusedHalfway()) {
        return {fields[0]};
    }
    return convention.linesFor(fields);
}

bool BadEntry::isRefusedHalfway() const {
    return retry.asks == Retry::Asks::BadFieldAtOnce && field == 0;
}

bool BadEntry::asksForWholeMove() const {
    return retry.asks == Retry::Asks::WholeMove || isRefusedHalfway();
}

Lines BadEntry::correction(Cell cell, const Convention& convention) const {
    const Lines good = convention.fields(cell);
    Lines lines;
    const auto type = [&](const Lines& more) {
        lines.insert(lines.end(), more.begin(), more.end());
    };
    if (retry.asks == Retry::Asks::RestOfMove) {
        // The program still waits for the second field. With it, a good first field makes the move,
        // and a bad one is only now refused.
        type({good.back()});
        type(retry.acknowledgement);
        if (fields[0] != good[0]) {
            type(convention.linesFor(good));
        }
        return lines;
    }
    type(retry.acknowledgement);
    if (asksForWholeMove()) {
        type(convention.linesFor(good));
    } else {
        type({good[field.value_or(0)]});
    }
    return lines;
}

std::vector<Retry> BadEntry::possibleRetries(const Convention& convention,
                                             const std::optional<std::string>& offeredKey) const {
    using enum Retry::Asks;
    std::vector<Retry> retries;
    // After a refusal it may wait for nothing, for Enter once or twice, or for a yes.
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
