#include "play/advice.hpp"

#include "game/review.hpp"
#include "play/move_list.hpp"

namespace ttt {
namespace {

std::string purposeOf(Hint::Reason reason, Mark player) {
    const std::string other(1, symbol(opponent(player)));
    switch (reason) {
    case Hint::Reason::Wins:
        return "win";
    case Hint::Reason::BlocksAndMakesTwoThreats:
        return "block " + other + " and make two threats";
    case Hint::Reason::Blocks:
        return "block " + other;
    case Hint::Reason::MakesTwoThreats:
        return "make two threats";
    case Hint::Reason::ForcesAWin:
        return "force a win";
    case Hint::Reason::HoldsOut:
        return "hold out";
    case Hint::Reason::PreventsTwoThreats:
        return "keep " + other + " from making two threats";
    case Hint::Reason::TakesTheCentre:
        return "take the centre";
    case Hint::Reason::MakesAThreat:
        return "make a threat that " + other + " must block";
    case Hint::Reason::KeepsTheDraw:
        break;
    }
    return "keep the draw";
}

} // namespace

std::string hintInWords(const Hint& hint, Mark player) {
    const std::string advice = "Play " + notation(StyleName::Grid, hint.cell) + " to " +
                               purposeOf(hint.reason, player) + '.';
    return hint.outcome == Outcome::Loss ? "The game is lost against best play. " + advice : advice;
}

std::string losingMoveInWords(const TicTacToe& finished, Solver& solver) {
    const std::vector<ReviewedMove> review = reviewGame(finished, solver);
    // The loser's last mistake counts, since the winner may have let an earlier one pass.
    for (std::size_t number = review.size(); number > 0; --number) {
        const ReviewedMove& move = review[number - 1];
        if (finished.winner() == opponent(move.player) && move.isMistake() &&
            move.after == Outcome::Loss) {
            const Cell better = hintFor(finished.after(number - 1), solver).cell;
            return "Move " + std::to_string(number) + " lost it: " + symbol(move.player) +
                   " played " + notation(StyleName::Grid, move.cell) + " instead of " +
                   notation(StyleName::Grid, better) + '.';
        }
    }
    return "";
}

} // namespace ttt
