#include "grade/read/turn.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/read/board.hpp"
#include "process/exception.hpp"

namespace ttt {
namespace {

/// No game is over after so few moves, whatever a program says.
constexpr std::size_t TOO_SOON_TO_END = 4;

/// The form of the last line that has words.
std::string promptOf(const Phrases& lines) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(),
                                   [](const Phrase& line) { return !line.form.empty(); });
    return last == lines.rend() ? "" : last->form;
}

/// A score such as "X wins: 0" has the form of "X wins!", and must not make that ordinary.
std::string kindOf(const Phrase& line) {
    return line.claimsResult() ? line.form + '!' : line.form;
}

void addLine(Turn& turn, std::string_view text, bool onBoard, const Habits& habits) {
    constexpr std::size_t LONGEST_LABEL = 8;
    Phrase line(text);
    const bool ordinary = habits.texts.contains(line.text);
    if (line.form.empty() && !onBoard && !ordinary && std::ranges::none_of(text, isDigit)) {
        turn.art += line.text + '\n';
    }
    // A result or a prompt may share its line with a row.
    if ((line.tokens.empty() && line.symbols.size() != 1) ||
        (onBoard && line.form.size() < LONGEST_LABEL && !line.claimsResult())) {
        return;
    }
    turn.allSeenBefore &= ordinary;
    const bool followsNews = !turn.news.empty() && turn.news.back().text == turn.lines.back().text;
    if (followsNews && line.form.empty() && (line.shape == "@ " || line.tokens.empty()) &&
        !looksLikeRow(text)) {
        turn.news.back() =
            Phrase(turn.news.back().text + ' ' + line.text); // A name on its own line.
    } else if (!line.form.empty() && !habits.forms.contains(kindOf(line))) {
        turn.news.push_back(line);
    }
    turn.lines.push_back(std::move(line));
}

/// True if the game is sure to have gone on after this move.
bool isOrdinary(const GameRecord& record, const Turns& turns, std::size_t move,
                const Habits& habits) {
    const Turn& turn = turns.all[move];
    const bool hasLayout = turns.ways.layout.has_value();
    const bool drawn = turn.shows(record.boardAfter(move));
    const bool early = move <= TOO_SOON_TO_END && (!hasLayout || drawn || move <= 2);
    // Instructions speak of winning, and so may a running commentary.
    const bool isOpening = record.steps[move].first == 0;
    const bool claims = !isOpening && std::ranges::any_of(turn.news, [&](const Phrase& line) {
        return line.claimsResult() && !habits.forms.contains(kindOf(line));
    });
    const bool proved = turns.provesLater(record, move);
    return (early || proved) && !(claims && (move > 2 || (hasLayout && !proved && drawn)));
}

} // namespace

bool Turn::shows(const Board& board) const {
    return std::ranges::any_of(boards, [&](Board drawn) {
        for (int index = 0; index < CELLS; ++index) {
            const Cell cell = Cell::fromIndex(index);
            const bool eitherWay = std::islower(drawn[cell]) != 0 &&
                                   (board[cell] == EMPTY || lowerCase(board[cell]) == drawn[cell]);
            drawn[cell] = eitherWay ? board[cell] : drawn[cell];
        }
        return drawn == board;
    });
}

void Turn::swapMarks() {
    for (Board& board : boards) {
        for (int index = 0; index < CELLS; ++index) {
            char& cell = board[Cell::fromIndex(index)];
            cell = cell == EMPTY ? EMPTY : "OXox"[std::string_view("XOxo").find(cell)];
        }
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
    for (std::size_t at = 0, boardEnd = 0; at < screen.lines().size(); ++at) {
        // Where empty cells are blank, any three blank lines would be a board.
        const auto board = layout ? boardAt(screen, at, *layout) : std::nullopt;
        if (board &&
            (*board != Board() ||
             layout->frame.find_first_not_of(std::u32string{0, ' '}) != std::u32string::npos ||
             layout->blanks.back() > ' ' || layout->blanks.front() > ' ')) {
            turn.boards.push_back(*board);
            boardEnd = at + layout->lines.back() + 1;
        }
        if (!trimmed(screen.lines()[at]).empty()) {
            addLine(turn, screen.lines()[at], at < boardEnd, dialect.habits);
        }
    }
    turn.art = layout && std::ranges::count(turn.art, '\n') >= ROWS ? turn.art : "";
    turn.asksForMove = dialect.habits.prompts.contains(promptOf(turn.lines));
    return turn;
}

Turns::Turns(const GameRecord& record, const Dialect& dialect, std::optional<bool> swapped)
    : ways(dialect), marksSwapped(swapped.value_or(false)) {
    std::ranges::transform(record.steps, std::back_inserter(all),
                           [&](Step step) { return read(record.screen(step)); });
    for (std::size_t move = 1; !swapped && move < all.size(); ++move) {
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

Habits learnHabits(const std::vector<GameRecord>& probes, const Dialect& dialect) {
    Habits habits;
    for (const GameRecord& record : probes) {
        const Turns turns(record, dialect);
        for (std::size_t move = 0; record.waitedAfter(move); ++move) {
            if (record.steps[move].isPassing) {
                continue;
            }
            if (!isOrdinary(record, turns, move, habits)) {
                break;
            }
            for (const Phrase& line : turns.all[move].lines) {
                habits.forms.insert(kindOf(line));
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
