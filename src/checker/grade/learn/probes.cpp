#include "grade/learn/probes.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/described.hpp"
#include "grade/read/board.hpp"
#include "grade/read/vocabulary.hpp"

namespace ttt {
namespace {

constexpr std::size_t MAX_STARTS = 100;
constexpr std::size_t PROBE_MOVES = CELLS - 1;
constexpr std::size_t ENOUGH_BOARDS = 4;
constexpr std::size_t ENOUGH_MARKS = 1 + 2 + 3 + 4;

bool flooded(const GameRecord& record) {
    return record.dialogue.ending.value_or(Ending()).flooded();
}

std::vector<Sample> samplesOf(const GameRecord& record) {
    std::vector<Sample> samples;
    for (std::size_t move = 1; move <= record.movesTyped(); ++move) {
        if (record.waitedAfter(move) || !flooded(record)) {
            samples.push_back({record.screen(record.steps[move]), record.boardAfter(move)});
        }
    }
    return samples;
}

Dialect completed(Dialect dialect, const LayoutFit& fit) {
    dialect.convention.symmetry = fit.symmetry;
    dialect.layout = fit.layout;
    return dialect;
}

/// A program that cannot bear one word cannot bear another.
std::pair<std::string, std::string> situation(std::string_view reply, const std::string& line) {
    const bool word = !line.empty() && !isDigit(line[0]);
    const std::string prompt(lastLineOf(reply));
    return {prompt.empty() ? std::string(reply) : prompt, word ? "a word" : line};
}

/// The opening and the first probe move, by which a guess is known.
Lines beginningOf(const Dialect& dialect) {
    Lines lines = dialect.opening;
    std::ranges::copy(dialect.convention.move(probeGames()[0].moves()[0]),
                      std::back_inserter(lines));
    return lines;
}

} // namespace

bool Prober::mayTakeMoves(const Dialect& dialect) const {
    return !refused.contains(beginningOf(dialect));
}

void Prober::noteReception(const Guess& guess, const GameRecord& record) {
    std::set<std::string> screens;
    for (std::size_t move = 1; move <= record.movesTyped(); ++move) {
        screens.insert(record.screen(record.steps[move]));
    }
    // One reply to every move, which is not the prompt that came before them, is a refusal.
    const bool refusesAll = screens.size() == 1 && record.movesTyped() > 1 &&
                            !guess.reply.ends_with(*screens.begin()) &&
                            promptForm(*screens.begin()) == promptForm(guess.reply);
    const auto isBoardAndPrompt = [&](const std::string& screen) {
        return hasAnyBoard(screen) && promptForm(screen) == promptForm(guess.reply);
    };
    if (static_cast<std::size_t>(std::ranges::count_if(screens, isBoardAndPrompt)) >=
            ENOUGH_BOARDS &&
        screens.size() == record.movesTyped() && guess.dialect.convention.move({}).size() == 1) {
        askingOnlyForMoves.insert(guess.dialect.opening);
    }
    if (refusesAll || record.movesTyped() == 0) {
        refused.insert(beginningOf(guess.dialect));
    } else if (!guess.answeredForm.empty() && guess.answeredForm != promptForm(guess.reply) &&
               guess.answeredForm == promptForm(record.screen(record.steps[1]))) {
        askedAgain.insert(beginningOf(guess.dialect));
    }
}

bool Prober::givenUp() const {
    return runner.givesUpOn(Stage::Discovery) || runner.starts() >= MAX_STARTS;
}

bool Prober::leadsToComputer(const Lines& opening) const {
    return std::ranges::any_of(computerOpenings, [&](const Lines& known) {
        return std::ranges::mismatch(known, opening).in1 == known.end();
    });
}

std::optional<GameRecord> Prober::tryGame(const Dialect& dialect, const TicTacToe& game,
                                          const std::string& reply) {
    const std::string first = game.moves().empty()
                                  ? dialect.opening.back()
                                  : dialect.convention.move(game.moves()[0]).front();
    if (givenUp() || leadsToComputer(dialect.opening) ||
        (!dialect.question && !reply.empty() && fatal.contains(situation(reply, first)))) {
        return std::nullopt;
    }
    GameRecord record = play(runner, dialect, {game});
    const Dialogue& dialogue = record.dialogue;
    const Ending ending = dialogue.ending.value_or(Ending());
    runner.count(Stage::Discovery, dialogue.ending);
    if ((ending.flooded() || ending.timedOut()) && dialogue.last() > 0) {
        const std::string& line = dialogue.exchanges.back().entry;
        fatal.insert(situation(dialogue.exchanges[dialogue.last() - 1].reply, line));
    }
    if (!stoppedByLimit && !ending.exited() && ending.kind != Ending::Kind::Crashed &&
        wholeNumber(dialogue.exchanges.back().entry)) {
        stoppedByLimit = dialogue;
    }
    return record;
}

std::optional<Guess> Prober::answered(Guess guess, const std::string& answer) {
    guess.dialect.opening.push_back(answer);
    const auto record = tryGame(guess.dialect, {}, guess.reply);
    if (!record || record->dialogue.ending) {
        return std::nullopt;
    }
    guess.answeredForm = promptForm(guess.reply);
    guess.reply = record->dialogue.exchanges.back().reply;
    return guess;
}

/// A fit convinces if it explains all that was played, or most of a game, or every other turn.
std::pair<LayoutFit, bool> Prober::fitTo(const Guess& guess, std::size_t probe) {
    const auto record = tryGame(guess.dialect, probes[probe].after(PROBE_MOVES), guess.reply);
    if (!record) {
        return {};
    }
    if (probe == 0 && !guess.dialect.question) {
        noteReception(guess, *record);
    }
    const LayoutFit fit = fitLayout(samplesOf(*record), guess.dialect.convention.symmetry);
    const std::vector<std::size_t> own =
        fit.marks < ENOUGH_MARKS ? ownMovesIn(record->dialogue) : std::vector<std::size_t>();
    if (own.size() > 1) {
        againstComputer = againstComputer.value_or(record->dialogue);
        // Entries that came later may have been taken by a menu, but not the first.
        if (record->movesTyped() > 0 && own.front() == record->steps[1].first &&
            hasAnyBoard(record->screen(record->steps[0]))) {
            computerOpenings.insert(guess.dialect.opening);
        }
    }
    // An answer that is asked for only once belongs to the opening.
    if (guess.dialect.question &&
        std::ranges::count(record->dialogue.exchanges, guess.dialect.question->form,
                           [](auto& exchange) { return promptForm(exchange.reply); }) < 2) {
        return {};
    }
    const bool everyOther = fit.samples == PROBE_MOVES / 2 &&
                            (fit.marks == 1 + 3 + 5 + 7 || fit.marks == 2 + 4 + 6 + 8);
    // A program that stops, or crashes, need not draw the move at which it does.
    const std::size_t played = record->movesTyped() - (record->dialogue.ending ? 1 : 0);
    return {fit, fit.marks >= ENOUGH_MARKS &&
                     (everyOther || fit.samples >= std::min(PROBE_MOVES - 1, played))};
}

bool Prober::drawsOurEntries(const Guess& guess, const LayoutFit& fit) {
    const auto isTyped = [&](char32_t mark) {
        return std::ranges::any_of(probes[0].after(2).moves(), [&](Cell cell) {
            return mark < 0x80 && isOneOf(std::string(1, static_cast<char>(mark)),
                                          guess.dialect.convention.fields(cell));
        });
    };
    if (std::ranges::none_of(fit.layout.marks, isTyped)) {
        return false;
    }
    // A program's own marks stay the same when other moves are typed.
    const LayoutFit other = fitTo(guess, 1).first;
    return !std::ranges::is_permutation(fit.layout.marks, other.layout.marks);
}

std::optional<Dialect> Prober::byRecurringQuestion(Guess guess) {
    const std::string answer = guess.dialect.opening.back();
    guess.dialect.opening.pop_back();
    guess.dialect.question = {guess.answeredForm, {answer, answer == "X" ? "O" : answer}, true};
    if (const auto [fit, convincing] = fitTo(guess, 0); convincing && fit.leadingSamples > 0) {
        return completed(guess.dialect, fit);
    }
    // A menu may keep the board to itself. Only the moves that it describes are worth so many
    // starts.
    const std::optional<Convention> described = describedConvention(guess.reply);
    const bool isDescribed = described && described->move({}) == guess.dialect.convention.move({});
    return isDescribed ? byWins(guess) : std::nullopt;
}

std::optional<Dialect> Prober::byBoards(const Guess& guess) {
    const auto [fit, convincing] = fitTo(guess, 0);
    if (fit.marks >= ENOUGH_MARKS && drawsOurEntries(guess, fit)) {
        refused.insert(beginningOf(guess.dialect));
        return std::nullopt;
    }
    if (convincing) {
        return completed(guess.dialect, fit);
    }
    if (askedAgain.contains(beginningOf(guess.dialect))) {
        return byRecurringQuestion(guess);
    }
    if (fit.leadingSamples < 2 && fit.marks < ENOUGH_MARKS) {
        return std::nullopt;
    }
    // Either the program went wrong in this game, or the fit is chance, as among large letters made
    // of small ones. Then its boards are better left unread.
    const auto [other, better] = fitTo(guess, 1);
    if (better) {
        return completed(guess.dialect, other);
    }
    if (std::max(fit.leadingSamples, other.leadingSamples) >= ENOUGH_BOARDS) {
        return completed(guess.dialect, fit.marks >= other.marks ? fit : other);
    }
    return std::nullopt;
}

std::optional<Dialect> Prober::byOtherBoards(const Guess& guess) {
    const auto [fit, convincing] = fitTo(guess, 1);
    return convincing || fit.leadingSamples >= ENOUGH_BOARDS
               ? std::optional(completed(guess.dialect, fit))
               : std::nullopt;
}

std::optional<Dialect> Prober::byQuestions(const Guess& guess) {
    using Answers = std::array<std::string, 2>;
    if (askingOnlyForMoves.contains(guess.dialect.opening)) {
        return std::nullopt;
    }
    const auto first = tryGame(guess.dialect, probes[0].after(1), guess.reply);
    const std::string after =
        first && !first->dialogue.ending ? first->dialogue.exchanges.back().reply : guess.reply;
    for (const bool beforeCell : {true, false}) {
        const Phrase prompt(lastLineOf(beforeCell ? guess.reply : after));
        if (prompt.form.empty() || (!beforeCell && prompt.form == promptForm(guess.reply)) ||
            (prompt.mentions(Topic::Move) && !prompt.names({"x", "y"}) &&
             !contains(prompt.text, "?"))) {
            continue;
        }
        for (const Answers& answers :
             {Answers{"X", "O"}, {"1", "2"}, {"x", "o"}, {"2", "1"}, {"O", "X"}, {"y", "y"}}) {
            Guess asked = guess;
            asked.dialect.question = {prompt.form, answers, beforeCell};
            if (fatal.contains(situation(prompt.text, answers[0]))) {
                continue;
            }
            if (const auto [fit, convincing] = fitTo(asked, 0);
                convincing && fit.leadingSamples > 0) {
                // If nonsense does as well, it is no question: the program loses an entry.
                Guess nonsense = guess;
                nonsense.dialect.question = {prompt.form, {"z", "z"}, beforeCell};
                return fitTo(nonsense, 0).second ? std::nullopt
                                                 : std::optional(completed(asked.dialect, fit));
            }
        }
    }
    return std::nullopt;
}

std::optional<Dialect> Prober::byWins(const Guess& guess) {
    constexpr std::size_t SHORTEST_WIN = 5;
    const auto endsInFive = [&](const TicTacToe& game) {
        const auto record = tryGame(guess.dialect, game, guess.reply);
        if (!record || record->movesTyped() < SHORTEST_WIN) {
            return std::optional<bool>();
        }
        const std::string earlier = record->screen(record->steps[SHORTEST_WIN - 2]);
        const std::string last = record->screen(record->steps.back());
        const auto isNews = [&](std::string_view line) {
            return Phrase(line).claimsWin() && !contains(earlier, line);
        };
        const std::optional<Ending>& ending = record->dialogue.ending;
        return std::optional((ending && ending->exited() && ending->code == 0) ||
                             std::ranges::any_of(splitLines(last), isNews));
    };
    if (endsInFive(probes[0].after(SHORTEST_WIN)) != false) {
        return std::nullopt;
    }
    // A wrong base shifts the cells, and some lines then still win. A faulty program misses few.
    constexpr int MAX_MISSES = 2;
    int misses = 0;
    for (const Line& line : LINES) {
        if (endsInFive(shortestWin(Mark::X, line, line.back())) != true && ++misses > MAX_MISSES) {
            return std::nullopt;
        }
    }
    return guess.dialect;
}

std::optional<Dialect> Prober::byLastBoards(const Guess& guess) {
    std::vector<Sample> samples;
    LayoutFit fit;
    for (const TicTacToe& probe : probes) {
        const auto record = tryGame(guess.dialect, probe, guess.reply);
        if (!record || record->movesTyped() < CELLS || flooded(*record)) {
            return std::nullopt;
        }
        samples.push_back(samplesOf(*record).back());
        fit = fitLayout(samples, guess.dialect.convention.symmetry);
        if (fit.samples < samples.size()) {
            return std::nullopt;
        }
    }
    return completed(guess.dialect, fit);
}

std::optional<Breakage> Prober::breakageAt(const Guess& guess) {
    return tryEachFirstMove(
        [&](const TicTacToe& game) { return tryGame(guess.dialect, game, guess.reply); });
}

std::optional<Dialect> Prober::byFirstMoves(const Guess& guess) {
    std::vector<Sample> byTurns;
    std::vector<Sample> byOnePlayer;
    for (int first = 0; first < CELLS; ++first) {
        TicTacToe game;
        for (const int offset : {0, 1, 5}) {
            game.play(Cell::fromIndex((first + offset) % CELLS));
        }
        const auto record =
            againstComputer ? std::nullopt : tryGame(guess.dialect, game, guess.reply);
        if (!record || record->movesTyped() == 0 || flooded(*record) ||
            !hasAnyBoard(record->screen(record->steps.back()))) {
            return std::nullopt;
        }
        byTurns.push_back(samplesOf(*record).back());
        Board& board = byOnePlayer.emplace_back(byTurns.back()).board;
        board[game.moves()[1]] = board[game.moves()[1]] == EMPTY ? EMPTY : symbol(Mark::X);
    }
    if (const LayoutFit fit = fitLayout(byTurns, guess.dialect.convention.symmetry);
        fit.samples == CELLS || fit.marks >= ENOUGH_MARKS) {
        return completed(guess.dialect, fit);
    }
    const LayoutFit fit = fitLayout(byOnePlayer, guess.dialect.convention.symmetry);
    return fit.samples > CELLS / 2 ? std::optional(completed(guess.dialect, fit)) : std::nullopt;
}

} // namespace ttt
