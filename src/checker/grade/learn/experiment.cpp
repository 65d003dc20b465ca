#include "grade/learn/experiment.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/learn/grid.hpp"
#include "grade/learn/player_marks.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/vocabulary.hpp"
#include "grade/referee/referee.hpp"

#include <numeric>

namespace ttt {
namespace {

/// A screen without the numbers in its sentences, which may only echo an entry.
std::string withoutEchoes(std::string_view screen) {
    std::string text;
    for (const std::string_view line : splitLines(screen)) {
        const bool isRow = looksLikeRow(line);
        std::ranges::copy_if(line, std::back_inserter(text),
                             [&](char letter) { return isRow || !isDigit(letter); });
        text += '\n';
    }
    return text;
}

/// Entries of ones and twos suit every numbering, so the runs that type them are shared.
std::array<int, CELLS> orderOfEntries(const Convention& convention) {
    std::array<int, CELLS> order{};
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](int index) {
        const std::string entry = joined(convention.fields(Cell::fromIndex(index)), "");
        return entry.find_first_of("03456789") == std::string::npos;
    });
    return order;
}

/// What the other player would answer to the same question.
std::string counterpartOf(const std::string& answer) {
    constexpr std::string_view PAIRS = "XOxo12";
    const std::size_t at = answer.size() == 1 ? PAIRS.find(answer) : std::string_view::npos;
    return at == std::string_view::npos ? answer : std::string(1, PAIRS[at ^ 1U]);
}

class Experiment {
public:
    Experiment(Runs& tree, const Dialogue& opening, const Convention& convention)
        : runs(tree), start(opening), movePrompt(promptForm(opening.exchanges.back().reply)),
          plain{.opening = opening.entries(), .convention = convention} {
        plain.convention.symmetry = {};
    }

    /// False unless something new is asked after the cell, and before any mark is drawn.
    bool confirmWith(const Answers& answers) {
        const std::array<int, CELLS> order = orderOfEntries(plain.convention);
        const std::string reply = replyTo(order[0]);
        const bool isUndrawn = withoutEchoes(reply) == withoutEchoes(replyTo(order[1]));
        plain.question = {promptForm(reply), answers};
        return isUndrawn && !isOneOf(plain.question->form, Lines{"", movePrompt});
    }

    std::optional<Sighting> run() {
        std::vector<Grid> grids = gridsOfFirstMoves();
        if (const std::optional<Dialect> dialect = againstComputer(grids)) {
            return Sighting{*dialect};
        }
        std::erase_if(grids, [](const Grid& grid) { return grid.layout.marks[1] != 0; });
        if (grids.empty()) {
            return std::nullopt;
        }
        if (const std::optional<Dialect> dialect = forTwo(plain, grids)) {
            return Sighting{*dialect};
        }
        const GameRecord record = probe(placed(plain, grids[0]), probeGames()[0]);
        if (const std::optional<Dialect> broken = brokenFromTheStart(grids, record)) {
            return Sighting{*broken, false};
        }
        const std::string reply = record.waitedAfter(1) ? record.screen(record.steps[1]) : "";
        const bool asksMore = promptForm(reply) != movePrompt;
        return asksMore && !plain.question && !plain.convention.enterAfterMove
                   ? withMoreTyped(reply, grids)
                   : std::nullopt;
    }

private:
    /// For a program that pauses between two moves, or asks something there.
    std::optional<Sighting> withMoreTyped(const std::string& reply,
                                          const std::vector<Grid>& grids) const {
        Convention pausing = plain.convention;
        pausing.enterAfterMove = true;
        if (auto sighting = Experiment(runs, start, pausing).run(); sighting && sighting->isSound) {
            return sighting;
        }
        for (const Dialect& variant : variantsAfter(reply)) {
            if (const std::optional<Dialect> dialect = forTwo(variant, grids)) {
                return losesAnEntry(variant, grids) ? std::nullopt
                                                    : std::optional(Sighting{*dialect});
            }
        }
        return std::nullopt;
    }

    static Dialect placed(Dialect dialect, const Grid& grid) {
        dialect.convention.symmetry = grid.symmetry;
        dialect.layout = grid.layout;
        return dialect;
    }

    /// Empty if it ends before the whole of this first move is typed, or hangs.
    std::string replyTo(int index) const {
        const GameRecord record =
            play(runs, Stage::Search, plain, {withMove({}, Cell::fromIndex(index))});
        const bool replied = record.movesMade() > 0 && !record.dialogue.timedOut();
        return replied ? record.screen(record.steps[1]) : "";
    }

    /// It stops short of the full board, at which many programs hang.
    GameRecord probe(const Dialect& dialect, const TicTacToe& game) const {
        return play(runs, Stage::Search, dialect, {game.after(CELLS - 1)});
    }

    /// Gives up as soon as the entries are seen to make too little difference.
    std::vector<Grid> gridsOfFirstMoves() const {
        Lines screens(CELLS);
        std::set<std::string> different;
        std::size_t tried = 0;
        for (const int index : orderOfEntries(plain.convention)) {
            const std::string& screen = screens[static_cast<std::size_t>(index)] = replyTo(index);
            different.insert(withoutEchoes(screen));
            const std::size_t repeats = ++tried - different.size();
            if (repeats > (tried > 2 ? 1 : 0) || (screen.empty() && tried == 1)) {
                return {};
            }
        }
        std::vector<Grid> grids = findGrids(screens);
        if (!grids.empty()) {
            return grids;
        }
        // A coin that we cannot fix may give the first move to either mark.
        for (std::string& screen : screens) {
            std::ranges::replace(screen, 'O', 'X');
        }
        for (Grid grid : findGrids(screens)) {
            grids.push_back(grid);
            grid.layout.marks[0] = 'O';
            grids.push_back(grid);
        }
        return grids;
    }

    /// With the grid that explains most of a game, if any shows a second mark. A program may go
    /// wrong early in one game, and not in the other.
    std::optional<Dialect> forTwo(const Dialect& guess, const std::vector<Grid>& grids) const {
        constexpr std::size_t CONVINCING = 4;
        std::optional<Dialect> best;
        std::size_t most = 0;
        for (const TicTacToe& game : probeGames()) {
            for (Grid grid : most < CONVINCING ? grids : std::vector<Grid>()) {
                const GameRecord record = probe(placed(guess, grid), game);
                std::vector<Sample> samples;
                for (std::size_t move = 2; move <= record.movesMade(); ++move) {
                    samples.push_back({record.screen(record.steps[move]), record.boardAfter(move)});
                }
                if (const std::size_t shown = learnFromSamples(grid.layout, samples);
                    shown > most) {
                    most = shown;
                    best = placed(guess, grid);
                }
            }
        }
        return best;
    }

    /// With the grid under which the referee follows the most moves, if it follows enough.
    std::optional<Dialect> againstComputer(const std::vector<Grid>& grids) const {
        std::optional<Dialect> best;
        std::size_t most = 0;
        for (const Grid& grid : grids) {
            Dialect dialect = placed(plain, grid);
            dialect.opponent = Opponent::Computer;
            const std::size_t moves = grid.layout.marks[1] == 0 ? 0 : movesFollowed(dialect);
            if (moves > most) {
                most = moves;
                best = dialect;
            }
        }
        return best;
    }

    std::size_t movesFollowed(const Dialect& dialect) const {
        constexpr std::size_t TWO_ROUNDS = 4;
        // Where cells differ in width, what shifts into a cell can pass for a foul.
        const auto [own, other] = dialect.layout.value_or(BoardLayout()).marks;
        const bool hasUsualMarks = other == usualRivalOf(own);
        std::size_t total = 0;
        for (const TicTacToe& model : probeGames()) {
            const GameRecord record =
                play(runs, Stage::Search, dialect, {}, [&](const TicTacToe& game) {
                    return game.moves().size() < CELLS - 2 ? inOrderOf(model)(game) : std::nullopt;
                });
            const bool hasAnswered = record.movesMade() > (record.isComputersTurn(0) ? 2 : 1);
            const bool fouls = record.response == Response::Overwrites ||
                               record.response == Response::Doubled ||
                               (record.response == Response::Missing && hasAnswered);
            const bool convinces = record.movesMade() >= TWO_ROUNDS || (hasUsualMarks && fouls);
            total += convinces ? record.movesMade() : 0;
        }
        return total;
    }

    /// For a program that ends the game at once, or gives the second move to the same player.
    std::optional<Dialect> brokenFromTheStart(const std::vector<Grid>& grids,
                                              const GameRecord& record) const {
        if (record.movesMade() == 0) {
            return std::nullopt;
        }
        const std::string reply = record.screen(record.steps[1]);
        const bool stops = !record.waitedAfter(1) ||
                           claimsNewWin(reply, start.replies(0, start.last())) ||
                           (promptForm(reply) == movePrompt && !record.waitedAfter(2));
        for (Grid grid : grids) {
            grid.layout.marks[1] = usualRivalOf(grid.layout.marks[0]);
            std::vector<Sample> repeated;
            if (record.movesMade() > 1) {
                Board board = record.boardAfter(1);
                board[record.plan.game.moves()[1]] = symbol(Mark::X);
                repeated.push_back({record.screen(record.steps[2]), board});
            }
            // Two marks that are pictures may well have a stroke in common.
            const bool isWhole = isLetter(grid.layout.marks[0]);
            if (stops || (isWhole && learnFromSamples(grid.layout, repeated) > 0)) {
                return placed(plain, grid);
            }
        }
        return std::nullopt;
    }

    /// Each answers what the program asks between two moves, in one way.
    std::vector<Dialect> variantsAfter(const std::string& reply) const {
        constexpr std::size_t MAX_ANSWERS = 4;
        const std::string form = promptForm(reply);
        std::vector<Dialect> variants;
        const auto ask = [&](Dialect dialect, const std::string& answer, bool beforeCell) {
            for (const std::string& second : std::set{counterpartOf(answer), answer}) {
                dialect.question = {form, {answer, second}, beforeCell};
                variants.push_back(dialect);
            }
        };
        if (start.last() > 0 && form == promptForm(start.exchanges[start.last() - 1].reply)) {
            Dialect shorter = plain; // The last question of the opening comes before every move.
            shorter.opening.pop_back();
            ask(shorter, plain.opening.back(), true);
        }
        const Lines answers =
            form.empty() ? Lines() : likelyAnswers(reply, plain.opening, Opponent::Person);
        for (std::size_t at = 0; at < std::min(answers.size(), MAX_ANSWERS); ++at) {
            ask(plain, answers[at], false);
        }
        return variants;
    }

    /// If nonsense does as well as an answer, there is no question.
    bool losesAnEntry(Dialect dialect, const std::vector<Grid>& grids) const {
        if (!dialect.question || dialect.question->answers[0].empty()) {
            return false;
        }
        dialect.question->answers = {"z", "z"};
        return forTwo(dialect, grids).has_value();
    }

    Runs& runs;
    const Dialogue& start;
    std::string movePrompt;
    Dialect plain; ///< As its first moves are typed, with no layout.
};

} // namespace

std::optional<Sighting> tryWay(Runs& runs, const Dialogue& start, const Way& way) {
    Experiment experiment(runs, start, way.convention);
    if (way.confirmation && !experiment.confirmWith(*way.confirmation)) {
        return std::nullopt;
    }
    return experiment.run();
}

} // namespace ttt
