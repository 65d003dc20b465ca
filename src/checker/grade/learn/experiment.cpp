#include "grade/learn/experiment.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/answers.hpp"
#include "grade/learn/first_moves.hpp"
#include "grade/learn/later_moves.hpp"
#include "grade/learn/player_marks.hpp"
#include "grade/model/suite.hpp"
#include "grade/read/vocabulary.hpp"

namespace ttt {
namespace {

/// What the other player would answer to the same question.
std::string counterpartOf(const std::string& answer) {
    const Answers pairs[] = {{"X", "O"}, {"x", "o"}, {"1", "2"}};
    for (const auto& [first, second] : pairs) {
        if (answer == first) {
            return second;
        }
        if (answer == second) {
            return first;
        }
    }
    return answer;
}

/// True if the second move puts the first player's mark on the board again. `layout` learns from
/// that board. Held by never-switches-player.c.
bool showsFirstMarkTwice(BoardLayout& layout, const GameRecord& record) {
    // Two marks that are pictures may well have a stroke in common, so only a letter tells.
    if (record.movesMade() < 2 || !isLetter(layout.marks[0])) {
        return false;
    }
    Board board = record.boardAfter(1);
    board[record.plan.game.moves()[1]] = symbol(Mark::X);
    return learnFromSamples(layout, {{record.screen(record.steps[2]), board}}) > 0;
}

class Experiment {
public:
    Experiment(Runs& tree, const Dialogue& opening, const Convention& convention)
        : runs(tree), start(opening), movePrompt(promptForm(opening.exchanges.back().reply)),
          plain{.opening = opening.entries(), .convention = convention} {
        plain.convention.symmetry = {};
    }

    /// False unless something new is asked after the cell and before any mark is drawn, such as
    /// "Are you sure (y/n)?" in confirms-each-move.py. The answers must also suit the question.
    bool confirmWith(const Answers& answers) {
        const std::optional<std::string> reply = sharedReplyToFirstMoves(runs, plain);
        if (!reply) {
            return false;
        }
        const bool saysYes = answers[0] == "y";
        if (saysYes ? wantsOnlyAMark(*reply) : wantsYesOrNo(*reply)) {
            return false;
        }
        const std::string form = promptForm(*reply);
        plain.question = {.form = form, .answers = answers};
        return !form.empty() && form != movePrompt;
    }

    std::optional<Sighting> run() {
        std::vector<Grid> grids = gridsOfFirstMoves(runs, plain);
        if (const std::optional<Dialect> dialect = dialectAgainstComputer(runs, plain, grids)) {
            return Sighting{*dialect};
        }
        std::erase_if(grids, [](const Grid& grid) { return grid.hasReplyMark(); });
        if (grids.empty()) {
            return std::nullopt;
        }
        if (const std::optional<Dialect> dialect = dialectForTwo(runs, plain, grids)) {
            return Sighting{*dialect};
        }
        return withoutSecondPlayer(grids);
    }

private:
    /// First moves show, but no second player's do. Either the program is broken, or it wants
    /// something else typed between two moves.
    std::optional<Sighting> withoutSecondPlayer(const std::vector<Grid>& grids) const {
        const GameRecord record = playProbe(runs, withGrid(plain, grids[0]), probeGames()[0]);
        if (const std::optional<Dialect> broken = brokenFromTheStart(grids, record)) {
            return Sighting{.dialect = *broken, .isSound = false};
        }
        const std::string reply = record.waitedAfter(1) ? record.screen(record.steps[1]) : "";
        const bool asksSomethingElse = promptForm(reply) != movePrompt;
        const bool typesMoreAlready = plain.question || plain.convention.enterAfterMove;
        if (!asksSomethingElse || typesMoreAlready) {
            return std::nullopt;
        }
        if (std::optional<Sighting> sighting = withPause(); sighting && sighting->isSound) {
            return sighting;
        }
        return withQuestion(reply, grids);
    }

    /// For a program that ends the game at once, or gives the second move to the same player.
    std::optional<Dialect> brokenFromTheStart(const std::vector<Grid>& grids,
                                              const GameRecord& record) const {
        if (record.movesMade() == 0) {
            return std::nullopt;
        }
        const bool stops = stopsAtOnce(record);
        for (Grid grid : grids) {
            grid.layout.marks[1] = usualRivalOf(grid.layout.marks[0]);
            if (stops || showsFirstMarkTwice(grid.layout, record)) {
                return withGrid(plain, grid);
            }
        }
        return std::nullopt;
    }

    /// As when three empty cells count as a line: the trait `empty-diagonal` in the test `faults`.
    bool stopsAtOnce(const GameRecord& record) const {
        const std::string reply = record.screen(record.steps[1]);
        const bool endsAtFirstMove = !record.waitedAfter(1);
        const bool callsAWin = claimsNewWin(reply, start.replies(0, start.last()));
        const bool endsAtSecondMove = promptForm(reply) == movePrompt && !record.waitedAfter(2);
        return endsAtFirstMove || callsAWin || endsAtSecondMove;
    }

    /// For a program that waits for Enter between two moves.
    std::optional<Sighting> withPause() const {
        Convention pausing = plain.convention;
        pausing.enterAfterMove = true;
        return Experiment(runs, start, pausing).run();
    }

    /// For a program that asks something between two moves. `reply` ends in that question.
    std::optional<Sighting> withQuestion(const std::string& reply,
                                         const std::vector<Grid>& grids) const {
        for (const Dialect& variant : variantsAfter(reply)) {
            if (const std::optional<Dialect> dialect = dialectForTwo(runs, variant, grids)) {
                if (losesAnEntry(variant, grids)) {
                    return std::nullopt;
                }
                return Sighting{*dialect};
            }
        }
        return std::nullopt;
    }

    /// Each answers that question in one way.
    std::vector<Dialect> variantsAfter(const std::string& reply) const {
        constexpr std::size_t MAX_ANSWERS = 4;
        const std::string form = promptForm(reply);
        std::vector<Dialect> variants;
        // The second player gives either the same answer, or its counterpart.
        const auto add = [&](Dialect dialect, const std::string& answer, bool beforeCell) {
            for (const std::string& second : std::set{counterpartOf(answer), answer}) {
                dialect.question = {
                    .form = form, .answers = {answer, second}, .beforeCell = beforeCell};
                variants.push_back(dialect);
            }
        };
        // What we took for the last question of the opening may come before every move, as "Are
        // you X or O?" does in mark-with-every-move.c.
        if (start.last() > 0 && form == promptForm(start.exchanges[start.last() - 1].reply)) {
            Dialect shorter = plain;
            shorter.opening.pop_back();
            add(shorter, plain.opening.back(), /*beforeCell=*/true);
        }
        if (!form.empty()) {
            const Lines answers = likelyAnswers(reply, plain.opening, Opponent::Person);
            for (std::size_t at = 0; at < std::min(answers.size(), MAX_ANSWERS); ++at) {
                add(plain, answers[at], /*beforeCell=*/false);
            }
        }
        return variants;
    }

    /// If nonsense does as well as our answer, then nothing was asked: the program reads a line and
    /// throws it away. Held by the trait `reads-twice` in the test `variety`.
    bool losesAnEntry(Dialect dialect, const std::vector<Grid>& grids) const {
        if (!dialect.question || dialect.question->answers[0].empty()) {
            return false;
        }
        dialect.question->answers = {"z", "z"};
        return dialectForTwo(runs, dialect, grids).has_value();
    }

    Runs& runs;
    const Dialogue& start;
    std::string movePrompt; ///< Its form; see Phrase.
    Dialect plain;          ///< As its first moves are typed, with no layout.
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
