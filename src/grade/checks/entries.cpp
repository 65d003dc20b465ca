#include "grade/checks/entries.hpp"

#include "grade/model/suite.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

std::pair<bool, bool> claims(const Reading& turn) {
    return {std::ranges::any_of(turn.news, &Phrase::claimsWin),
            std::ranges::any_of(turn.news, &Phrase::claimsTie)};
}

bool addsNoText(const Reading& turn, const Reading& model) {
    return std::ranges::all_of(turn.lines, [&](const Phrase& line) {
        return std::ranges::count(model.lines, line.text, &Phrase::text) > 0;
    });
}

/// What was printed once the move was made; all before that belongs to the refusal.
Screen replyToMove(const Sitting& sitting, std::size_t move) {
    const std::size_t end = sitting.linesUpTo(move);
    const bool paused = sitting.typed()[end - 1].empty();
    return Screen((paused ? sitting.replyTo(end - 1) + '\n' : "") + sitting.replyTo(end));
}

} // namespace

CleanGame::CleanGame(const Candidate& candidate, const Protocol& rules, const Habits& usual,
                     const TicTacToe& planned)
    : protocol(rules), habits(usual), limits(candidate.limits), game(planned),
      clean(candidate, rules.routine) {
    clean.play(game.moves(), protocol.convention);
    layout = layoutIn(clean, game, protocol);
    turns.push_back(habits.read(clean.screens()[0], {}, layout));
    for (std::size_t move = 1; move <= clean.stepsMade(); ++move) {
        const Reading turn = habits.read(clean.screens()[move], boardAfter(move), layout);
        const bool goesOn = clean.waitedAfter(move) && turn.asksForMove;
        const bool lost = goesOn && layout && habits.drawsAfter(move) && !turn.showsBoard;
        if (lost || (!clean.waitedAfter(move) && clean.timedOut())) {
            break;
        }
        turns.push_back(habits.read(replyToMove(clean, move), boardAfter(move), layout));
        if (!goesOn) {
            break;
        }
    }
}

std::optional<std::size_t> CleanGame::firstDeviation(const Sitting& other) const {
    const bool coinTossed = other.screens()[0] != clean.screens()[0];
    const auto drawn = coinTossed ? layoutIn(other, game, protocol) : layout;
    for (std::size_t move = 1; move <= length(); ++move) {
        if (move > other.stepsMade() || other.waitedAfter(move) != clean.waitedAfter(move)) {
            return move;
        }
        const Reading turn = habits.read(replyToMove(other, move), boardAfter(move), drawn);
        const Reading& model = turns[move];
        const bool sameBoard =
            layout ? turn.showsBoard || !model.showsBoard : addsNoText(turn, model);
        const bool samePrompt = !other.waitedAfter(move) || turn.asksForMove == model.asksForMove;
        if (!sameBoard || !samePrompt || (move == length() && claims(turn) != claims(model))) {
            return move;
        }
    }
    return std::nullopt;
}

Findings CleanGame::explain(const Sitting& other, const BadEntry& bad,
                            const std::string& description, std::size_t refusedAt) const {
    const std::size_t deviation = firstDeviation(other).value_or(length());
    const std::size_t typed = other.typed().size();
    const std::size_t shown = deviation <= other.stepsMade() ? other.linesUpTo(deviation) : typed;
    const std::optional<Ending> ending = shown == typed ? other.ending() : std::nullopt;
    const Screen refusal(other.replyTo(refusedAt));
    const std::string after = "after " + description + ", ";
    const std::string harmAtOnce = harmOnBoard(refusal, bad, false);
    const std::string harm = visibleHarm(other, bad, refusedAt);

    Findings findings;
    if (ending && ending->exited() && typed <= refusedAt + 1 && isOfferedToQuit(bad)) {
        return findings;
    }
    if (deviation <= bad.move) {
        findings.doubt("the same moves go differently from run to run; no option helps",
                       other.evidenceAt(shown));
    } else if (!harmAtOnce.empty()) {
        findings.fail(after + harmAtOnce, other.evidenceAt(refusedAt));
    } else if (ending && (deviation < length() || !ending->exited())) {
        findings.fail(after + "the program " + ending->describe(limits), other.evidenceAt(shown));
    } else if (!harm.empty()) {
        findings.fail(after + harm, other.evidenceAt(shown));
    } else if (asksAQuestion(refusal)) {
        findings.doubt(after + "the program asks something that could not be answered; --expect "
                               "can script it",
                       other.evidenceAt(refusedAt));
    } else {
        findings.fail(after + "the game does not go on as it does without that entry",
                      other.evidenceAt(shown));
    }
    return findings;
}

std::string CleanGame::visibleHarm(const Sitting& other, const BadEntry& bad,
                                   std::size_t refusedAt) const {
    std::string harm = harmOnBoard(Screen(other.replyTo(refusedAt)), bad, false);
    if (harm.empty() && bad.move < other.stepsMade()) {
        harm = harmOnBoard(replyToMove(other, bad.move + 1), bad, true);
    }
    return harm;
}

bool CleanGame::asksForFieldAgain(const BadEntry& bad, std::string_view refusal) const {
    const std::string secondPrompt = promptForm(clean.replyTo(linesBefore(bad.move) + 1));
    const bool asksForSecond = promptForm(refusal) == secondPrompt;
    return bad.field == 0 ? !asksForSecond : asksForSecond && !secondPrompt.empty();
}

Board CleanGame::boardAfter(std::size_t moves) const {
    return positionAfter(game, moves).board();
}

/// "Enter 0 to quit" makes 0 a good entry.
bool CleanGame::isOfferedToQuit(const BadEntry& bad) const {
    return bad.field &&
           std::ranges::any_of(turns[0].lines, [&, field = *bad.field](const Phrase& line) {
               return mentions(line.tokens, Topic::Quit) && contains(line.text, bad.fields[field]);
           });
}

bool CleanGame::asksAQuestion(const Screen& refusal) const {
    const Reading reading = habits.read(refusal, {}, std::nullopt);
    if (reading.asksForMove || reading.lines.empty()) {
        return false;
    }
    const Phrase& prompt = reading.lines.back();
    return prompt.text.find_first_of("?/") != std::string::npos ||
           mentions(prompt.tokens, Topic::Quit);
}

/// What the board shows the bad entry to have done, or nothing. `afterRetry` says that the good
/// move has been typed since, and so would have gone to the other player.
std::string CleanGame::harmOnBoard(const Screen& screen, const BadEntry& bad,
                                   bool afterRetry) const {
    if (!layout || (bad.move == 0 && !afterRetry)) { // A lone mark could be any X in the text.
        return "";
    }
    const Mark mover = positionAfter(game, bad.move).currentPlayer();
    Board board = boardAfter(bad.move);
    if (afterRetry) {
        board[game.moves()[bad.move]] = symbol(opponent(mover));
    }
    for (int index = 0; index < CELLS; ++index) {
        const Cell cell = Cell::fromIndex(index);
        Board marked = board;
        marked[cell] = symbol(mover);
        if (marked != board && marked != boardAfter(bad.move + 1) &&
            screen.shows(marked, *layout)) {
            return board[cell] == EMPTY ? "a mark is placed all the same" : "a mark is overwritten";
        }
    }
    return afterRetry && screen.shows(board, *layout) ? "the turn passes to the other player" : "";
}

} // namespace ttt
