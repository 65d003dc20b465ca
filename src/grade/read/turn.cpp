#include "grade/read/turn.hpp"

#include "grade/model/suite.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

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

std::string formsOf(const Phrases& lines) {
    std::string forms;
    for (const Phrase& line : lines) {
        forms += line.form;
    }
    return forms;
}

} // namespace

bool Reading::claimsResult() const {
    return std::ranges::any_of(news, &Phrase::claimsResult);
}

Habits::Habits(const Candidate& candidate, const Protocol& protocol) {
    const Series probes = probeGames();
    std::vector<std::vector<Screen>> screens;
    for (const TicTacToe& game : probes) {
        Sitting sitting(candidate, protocol.routine);
        sitting.play(positionAfter(game, CELLS - 1).moves(), protocol.convention);
        learn(sitting, game, layoutIn(sitting, game, protocol));
        screens.push_back(sitting.screens());
        screens.back().resize(5, Screen(""));
        if (sitting.timedOut()) {
            return;
        }
    }
    textNeverVaries = screens[0] == screens[1];

    Sitting sitting(candidate, protocol.routine);
    const Lines move = protocol.convention.move(probes[0].moves()[0]);
    if (sitting.step(move) && sitting.step(move) && sitting.isWaiting()) {
        refusal = formsOf(read(sitting.screens().back(), {}, std::nullopt).news);
    }
}

void Habits::learn(const Sitting& sitting, const TicTacToe& game,
                   const std::optional<BoardLayout>& layout) {
    constexpr std::size_t TOO_SOON_TO_END = 4;
    for (std::size_t move = 0; sitting.waitedAfter(move); ++move) {
        const Screen& screen = sitting.screens()[move];
        const Board board = positionAfter(game, move).board();
        const Reading reading = read(screen, board, layout);
        // A turn is known to be ordinary if the game is seen to go on from it, or cannot be over
        // yet.
        const bool early =
            move <= 2 || (move <= TOO_SOON_TO_END && (!layout || reading.showsBoard));
        if ((!early && !isShownToGoOn(sitting, game, move, layout)) ||
            (move > 2 && reading.claimsResult())) {
            return;
        }
        for (const Phrase& line : reading.lines) {
            kinds.insert(kindOf(line));
            texts.insert(line.text);
        }
        if (move > 0) {
            prompts.insert(promptOf(reading.lines));
            drawn[move % 2] |= reading.showsBoard && move > 1;
        }
        if (layout && move >= 2) {
            learnRows(screen, board, *layout);
        }
    }
}

void Habits::learnRows(const Screen& screen, const Board& board, const BoardLayout& layout) {
    for (const std::size_t top : screen.find(board, layout)) {
        for (std::size_t row = 0; row < ROWS; ++row) {
            const Phrase line(screen.lines()[top + layout.lines[row]]);
            rowsCanBeBlank |= line.text.empty();
            rowForms.insert(line.form);
        }
    }
}

Reading Habits::read(const Screen& screen, const Board& board,
                     const std::optional<BoardLayout>& layout) const {
    Reading reading;
    std::vector<bool> onBoard(screen.lines().size());
    if (layout && board != Board()) {
        for (const std::size_t top : screen.find(board, *layout)) {
            // With few marks, a line such as "Player X" can pass for a row.
            for (std::size_t row = 0; row < ROWS && cellsHolding(board, EMPTY).size() <= 6; ++row) {
                onBoard[top + layout->lines[row]] = true;
            }
        }
        reading.showsBoard = screen.roughlyShows(board, *layout);
    }
    bool followsNews = false;
    for (std::size_t at = 0; at < onBoard.size(); ++at) {
        Phrase line(screen.lines()[at]);
        // A result or a prompt may share its line with a row.
        if (line.tokens.empty() ||
            (onBoard[at] && (line.form.size() < 8 && !line.claimsResult()))) {
            continue;
        }
        reading.allSeenBefore &= texts.contains(line.text);
        if (line.form.empty() && followsNews && line.shape == "@ ") { // A name on its own line.
            reading.news.back() = Phrase(reading.news.back().text + ' ' + line.text);
        }
        followsNews =
            !line.form.empty() && !kinds.contains(kindOf(line)) && !rowForms.contains(line.form);
        if (followsNews) {
            reading.news.push_back(line);
        }
        reading.lines.push_back(std::move(line));
    }
    reading.asksForMove = prompts.contains(promptOf(reading.lines));
    return reading;
}

bool Habits::isRefusal(const Reading& reading) const {
    return !refusal.empty() && formsOf(reading.news) == refusal;
}

bool Habits::isBoardRow(const std::string& line) const {
    return (rowsCanBeBlank || !trimmed(line).empty()) && rowForms.contains(Phrase(line).form);
}

bool Habits::hasBoardRows(const Screen& screen) const {
    return std::ranges::count_if(screen.lines(), [&](auto& line) { return isBoardRow(line); }) >=
           ROWS;
}

bool isShownToGoOn(const Sitting& sitting, const TicTacToe& game, std::size_t move,
                   const std::optional<BoardLayout>& layout) {
    const std::size_t last = std::min(sitting.stepsMade(), game.moves().size());
    for (std::size_t later = move + 1; layout && later <= last; ++later) {
        if (sitting.screens()[later].shows(positionAfter(game, later).board(), *layout)) {
            return true;
        }
    }
    return false;
}

std::optional<BoardLayout> layoutIn(const Sitting& sitting, const TicTacToe& game,
                                    const Protocol& protocol) {
    if (!protocol.layout) {
        return std::nullopt;
    }
    const BoardLayout swapped = protocol.layout->withMarksSwapped();
    int lead = 0;
    for (std::size_t move = 2; move <= std::min<std::size_t>(sitting.stepsMade(), 4); ++move) {
        const Board board = positionAfter(game, move).board();
        lead += sitting.screens()[move].shows(board, *protocol.layout) ? 1 : 0;
        lead -= sitting.screens()[move].shows(board, swapped) ? 1 : 0;
    }
    return lead >= 0 ? *protocol.layout : swapped;
}

} // namespace ttt
