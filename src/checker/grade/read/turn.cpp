#include "grade/read/turn.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/read/board.hpp"
#include "process/exception.hpp"

#include <map>

namespace ttt {
namespace {

/// A win takes five moves, so no game is over after so few.
constexpr std::size_t TOO_SOON_TO_END = 4;

constexpr std::size_t FIRST_ROUND = 2;
constexpr std::size_t BOTH_COULD_HAVE_WON = 6;

/// The form of the last line that has words.
std::string promptOf(const Phrases& lines) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                   [](const Phrase& line) { return !line.form.empty(); });
    return last == lines.rend() ? "" : last->form;
}

/// The key of a line in Habits::forms. The score "X wins: 0" has the form of "X wins!", and must
/// not make that a habit, so a line that claims a result gets a key of its own.
std::string habitKeyOf(const Phrase& line) {
    return line.claimsResult() ? line.form + '!' : line.form;
}

/// True for a row of a board that has at most a label, such as "Row 1". A result or a prompt may
/// share its line with a row.
bool isBareRow(const Phrase& row) {
    constexpr std::size_t LONGEST_LABEL = 8;
    return row.form.size() < LONGEST_LABEL && !row.claimsResult();
}

/// True for an "X" or an emoji on a line of its own below news such as "The winner is".
bool completesNews(const Turn& turn, const Phrase& line) {
    const bool followsNews = !turn.news.empty() && turn.news.back().text == turn.lines.back().text;
    const bool isOnlyAName = line.form.empty() && (line.shape == "@ " || line.tokens.empty());
    return followsNews && isOnlyAName && !looksLikeRow(line.text);
}

void addLine(Turn& turn, std::string_view text, bool onBoard, const Habits& habits) {
    Phrase line(text);
    const bool seenBefore = habits.texts.contains(line.text);
    const bool isDrawing = line.form.empty() && std::ranges::none_of(text, isDigit);
    if (isDrawing && !onBoard && !seenBefore) {
        turn.art += line.text + '\n';
    }
    // Such as "---+---+---". One symbol by itself may be a player's mark.
    const bool isDecoration = line.tokens.empty() && line.symbols.size() != 1;
    if (isDecoration || (onBoard && isBareRow(line))) {
        return;
    }
    turn.allSeenBefore &= seenBefore;
    if (completesNews(turn, line)) {
        turn.news.back() = Phrase(turn.news.back().text + ' ' + line.text);
    } else if (!line.form.empty() && !habits.forms.contains(habitKeyOf(line))) {
        turn.news.push_back(line);
    }
    turn.lines.push_back(std::move(line));
}

/// A probe game, with its screens read.
struct Probe {
    const GameRecord& record;
    Turns turns;
};

/// True for a remark such as "Looking for a winner...", which only sounds like a result. It begins
/// in the first round, or else by the time that both players could have won. In that case it must
/// come at each of this player's later turns that a board proves to have gone on, in every probe
/// game. A false "X wins!" depends on the cells, which differ from one probe to the next.
bool isCommentary(const Phrase& line, std::size_t move, const std::vector<Probe>& probes) {
    if (move <= FIRST_ROUND) {
        return true;
    }
    if (move > BOTH_COULD_HAVE_WON) {
        return false;
    }
    for (const auto& [record, turns] : probes) {
        for (std::size_t later = move; turns.provesLater(record, later); later += 2) {
            const bool hasLine =
                std::ranges::count(turns.all[later].news, line.form, &Phrase::form) > 0;
            if (!hasLine && !record.steps[later].isPassing) {
                return false;
            }
        }
    }
    return true;
}

/// True if the game is sure to have gone on after this move, so that its lines are habits. The
/// first rule that fits decides. All are held by the test `what_becomes_a_habit`.
bool isOrdinary(const Probe& probe, std::size_t move, const std::vector<Probe>& probes,
                const Habits& habits) {
    const auto& [record, turns] = probe;
    const Turn& turn = turns.all[move];
    const bool inFirstRound = move <= FIRST_ROUND;
    // The opening is exempt, because instructions say things like "Three in a row wins".
    const bool isOpening = record.steps[move].first == 0;
    Phrases newClaims = isOpening ? Phrases() : turn.news;
    std::erase_if(newClaims, [&](const Phrase& line) {
        return !line.claimsResult() || habits.forms.contains(habitKeyOf(line));
    });
    const bool claimsNewResult = !newClaims.empty();

    // A false "X wins!" must not become a habit, or the true ones would not be news.
    if (!std::ranges::all_of(
            newClaims, [&](const Phrase& line) { return isCommentary(line, move, probes); })) {
        return false;
    }
    const bool laterBoardProvesIt = turns.provesLater(record, move);
    if (laterBoardProvesIt) {
        return true;
    }
    // It said "X wins!" and drew no later board, so it did end the game. In the first round, that
    // is believed only if it drew this one.
    const bool drawn = turn.shows(record.boardAfter(move));
    if (claimsNewResult && (drawn || !inFirstRound)) {
        return false;
    }
    // With no proof, the first moves are trusted, unless its boards have stopped following them.
    const bool boardIsAmiss = turns.ways.layout && !drawn;
    return inFirstRound || (move <= TOO_SOON_TO_END && !boardIsAmiss);
}

/// False if an empty board is only spaces, so that any three blank lines would be taken for one.
bool emptyBoardIsVisible(const BoardLayout& layout) {
    const bool hasFrame =
        layout.frame.find_first_not_of(std::u32string{0, ' '}) != std::u32string::npos;
    return hasFrame || layout.blanks.front() > ' ' || layout.blanks.back() > ' ';
}

/// The boards of one screen, each by the line of its first row.
using BoardsByLine = std::map<std::size_t, Board>;

/// Many programs put a spacer such as "   |   |   " above and below each row, and three of those
/// look just like an empty board. They differ in lying between the rows of a board that has marks.
bool isOnlySpacers(std::size_t top, const BoardsByLine& boards, const BoardLayout& layout) {
    if (boards.at(top) != Board()) {
        return false;
    }
    const auto hasMarks = [&](std::size_t line) {
        return boards.contains(line) && boards.at(line) != Board();
    };
    for (std::size_t distance = 1; distance < layout.lines[1]; ++distance) {
        if (hasMarks(top + distance) || (distance <= top && hasMarks(top - distance))) {
            return true;
        }
    }
    return false;
}

} // namespace

bool Turn::shows(const Board& board) const {
    return std::ranges::any_of(boards, [&](const Board& drawn) { return mayBe(drawn, board); });
}

void Turn::swapMarks() {
    for (Board& board : boards) {
        board = withMarksSwapped(board);
    }
}

bool Turn::claimsResult() const {
    return std::ranges::any_of(news, &Phrase::claimsResult);
}

Turn readTurn(std::string_view output, const Dialect& dialect) {
    Turn turn{.exception = uncaughtException(output)};
    // A stack trace quotes the source, with results that were never printed.
    output = output.substr(
        0, std::min(output.find("Traceback (most"), output.find("Exception in thread")));
    const std::optional<BoardLayout>& layout = dialect.layout;
    const Screen screen(output, layout ? layout->cut : Cut::Columns);
    BoardsByLine boards;
    for (std::size_t at = 0, boardEnd = 0; at < screen.lines().size(); ++at) {
        const auto board = layout ? boardAt(screen, at, *layout) : std::nullopt;
        if (board && (*board != Board() || emptyBoardIsVisible(*layout))) {
            boards.emplace(at, *board);
            boardEnd = at + layout->lines.back() + 1;
        }
        if (!trimmed(screen.lines()[at]).empty()) {
            addLine(turn, screen.lines()[at], at < boardEnd, dialect.habits);
        }
    }
    for (const auto& [top, board] : boards) {
        if (layout && !isOnlySpacers(top, boards, *layout)) {
            turn.boards.push_back(board);
        }
    }
    // A line or two is only a divider. With no layout, the lines may be those of a board.
    if (!layout || std::ranges::count(turn.art, '\n') < ROWS) {
        turn.art.clear();
    }
    turn.asksForMove = dialect.habits.prompts.contains(promptOf(turn.lines));
    return turn;
}

Turns::Turns(const GameRecord& record, const Dialect& dialect, std::optional<bool> swapped)
    : ways(dialect), marksSwapped(swapped.value_or(false)) {
    std::ranges::transform(record.steps, std::back_inserter(all),
                           [&](Step step) { return read(record.screen(step)); });
    if (swapped.has_value()) {
        return;
    }
    for (std::size_t move = 1; move < all.size(); ++move) {
        if (all[move].shows(record.boardAfter(move))) {
            return;
        }
        Turn mirror{.boards = all[move].boards};
        mirror.swapMarks();
        if (mirror.shows(record.boardAfter(move))) {
            marksSwapped = true;
            std::ranges::for_each(all, &Turn::swapMarks);
            return;
        }
    }
}

Turn Turns::read(std::string_view output) const {
    Turn turn = readTurn(output, ways);
    if (marksSwapped) {
        turn.swapMarks();
    }
    return turn;
}

bool Turns::provesLater(const GameRecord& record, std::size_t move) const {
    for (std::size_t later = move + 1; later < all.size(); ++later) {
        if (all[later].shows(record.boardAfter(later))) {
            return true;
        }
    }
    return false;
}

Habits learnHabits(const std::vector<GameRecord>& records, const Dialect& dialect) {
    std::vector<Probe> probes;
    probes.reserve(records.size());
    for (const GameRecord& record : records) {
        probes.push_back({record, Turns(record, dialect)});
    }
    Habits habits;
    for (const Probe& probe : probes) {
        const auto& [record, turns] = probe;
        for (std::size_t move = 0; record.waitedAfter(move); ++move) {
            if (record.steps[move].isPassing) {
                continue;
            }
            if (!isOrdinary(probe, move, probes, habits)) {
                break;
            }
            for (const Phrase& line : turns.all[move].lines) {
                habits.forms.insert(habitKeyOf(line));
            }
            const std::string screen = record.screen(record.steps[move]);
            for (const std::string_view line : splitLines(screen)) {
                habits.texts.emplace(trimmed(line));
            }
            if (move > 0) {
                habits.prompts.insert(promptOf(turns.all[move].lines));
            }
        }
    }
    return habits;
}

} // namespace ttt
