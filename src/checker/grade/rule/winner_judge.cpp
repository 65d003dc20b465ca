// The tests that the comments name are in tests/checker/grade/winners_test.cpp.
#include "grade/rule/winner_judge.hpp"

#include "base/text.hpp"
#include "grade/rule/winner_clauses.hpp"

#include <algorithm>
#include <map>

namespace ttt {
namespace {

using NumbersBySide = std::array<std::string, 2>;
using TokenCounts = std::map<std::string, int>;

bool anyNames(const Phrases& clauses, const Tokens& labels) {
    return std::ranges::any_of(clauses, [&](const Phrase& clause) { return clause.names(labels); });
}

std::string textOf(const Phrases& lines) {
    std::string text;
    for (const Phrase& line : lines) {
        text += line.text + '\n';
    }
    return text;
}

bool openingsVaryAmong(const std::vector<CalledWin>& wins) {
    return std::ranges::any_of(wins, [&](const CalledWin& win) {
        return win.game->observed.opening != wins.front().game->observed.opening;
    });
}

/// Counts tokens such as the `@2` of "Player 2 wins", where no known label stands beside them.
void countPlayerNumbers(const CalledWin& win, TokenCounts& counts) {
    const Labels& labels = win.game->observed.labels;
    for (const Phrase& clause : clausesAbout(Topic::Win, win.result)) {
        if (clause.names(labels[0]) || clause.names(labels[1])) {
            continue;
        }
        for (const std::string& token : clause.tokens) {
            if (token.front() == '@') {
                ++counts[token];
            }
        }
    }
}

/// A program may prompt with "X to move" and end with "Player 1 wins". Each side then has the
/// number that is in most of its wins. Test: players_may_be_numbered_only_in_results.
std::optional<NumbersBySide> usualNumbers(const std::vector<CalledWin>& wins) {
    if (openingsVaryAmong(wins)) { // The numbers may be dealt at random.
        return std::nullopt;
    }
    std::array<TokenCounts, 2> counts;
    for (const CalledWin& win : wins) {
        countPlayerNumbers(win, counts[win.game->winningSide()]);
    }
    if (counts[0].empty() || counts[1].empty()) {
        return std::nullopt;
    }
    const auto commonest = [](const TokenCounts& tally) {
        return std::ranges::max_element(tally, {}, &TokenCounts::value_type::second)->first;
    };
    const NumbersBySide numbers = {commonest(counts[0]), commonest(counts[1])};
    if (numbers[0] == numbers[1]) { // One of them is wrong, so go by the order of play.
        return NumbersBySide{"@1", "@2"};
    }
    return numbers;
}

/// In "O grande X venceu", the O is the Portuguese for "the". A mark is taken for such a word if it
/// alone is in every result, while something else tells the winners apart.
/// Test: a_mark_may_be_an_ordinary_word.
std::optional<std::string> plainWordIn(const std::vector<CalledWin>& wins) {
    Tokens marksInEveryWin;
    for (const Tokens& labels : wins.front().game->observed.labels) {
        if (!labels.empty()) {
            marksInEveryWin.push_back(labels.front());
        }
    }
    std::array<std::set<std::string>, 2> textsBySide;
    for (const CalledWin& win : wins) {
        const Phrases clauses = clausesAbout(Topic::Win, win.result);
        textsBySide[win.game->winningSide()].insert(textOf(clauses));
        std::erase_if(marksInEveryWin,
                      [&](const std::string& mark) { return !anyNames(clauses, {mark}); });
    }
    const bool bothSidesWin = !textsBySide[0].empty() && !textsBySide[1].empty();
    const bool winnersAreToldApart = bothSidesWin && textsBySide[0] != textsBySide[1];
    if (winnersAreToldApart && marksInEveryWin.size() == 1) {
        return marksInEveryWin.front();
    }
    return std::nullopt;
}

/// True if a score has a 0 after one of these labels or, where the label ends the line, before it.
bool givesNothingTo(const Phrase& score, const Tokens& labels) {
    const Tokens& tokens = score.tokens;
    const auto label = std::ranges::find_first_of(tokens, labels);
    if (!score.isTally() || label == tokens.end()) {
        return false;
    }
    if (std::next(label) != tokens.end()) {
        return *std::next(label) == "0";
    }
    return label != tokens.begin() && *std::prev(label) == "0";
}

} // namespace

WinnerJudge::WinnerJudge(const std::vector<CalledWin>& wins)
    : openingsVary(openingsVaryAmong(wins)), numbers(usualNumbers(wins)),
      plainWord(plainWordIn(wins)) {
    for (const CalledWin& win : wins) {
        learnWording(read(win));
    }
}

/// A failure outranks a doubt. Of two failures, the report quotes the one that is added first.
Finding WinnerJudge::judge(const CalledWin& win) const {
    const Reading reading = read(win);
    Finding finding;
    for (const Phrase& clause : reading.winClauses) {
        finding.add(loserCalledWinner(reading, clause));
    }
    finding.add(winnerCalledLoser(reading));
    finding.add(nameLeftOut(reading));
    finding.add(wrongSideAgainstComputer(reading));
    if (const std::optional<Cause> doubt = doubtAbout(reading)) {
        finding.add(reading.found(*doubt));
    }
    return finding;
}

WinnerJudge::Reading WinnerJudge::read(const CalledWin& win) const {
    const std::size_t side = win.game->winningSide();
    return {.game = *win.game,
            .result = win.result,
            .winningSide = side,
            .losingSide = 1 - side,
            .winner = labelsOf(*win.game, side),
            .loser = labelsOf(*win.game, 1 - side),
            .winClauses = clausesAbout(Topic::Win, win.result)};
}

Tokens WinnerJudge::labelsOf(const Game& game, std::size_t side) const {
    Tokens labels = game.observed.labels[side];
    if (numbers) {
        labels.push_back((*numbers)[side]);
    }
    if (plainWord) {
        std::erase(labels, *plainWord);
    }
    return labels;
}

void WinnerJudge::learnWording(const Reading& win) {
    resultsOf[win.winningSide].insert(textOf(win.result));
    for (const Phrase& clause : win.winClauses) {
        if (!clause.names(win.winner)) {
            continue;
        }
        shapesWithWinner.insert(clause.shape);
        if (!clause.names(win.loser)) {
            shapesWithWinnerAlone[win.winningSide].insert(clause.shape);
            formsWithName.emplace(clause.form, clause.tokens.size());
        }
    }
}

Finding WinnerJudge::Reading::found(Cause cause) const {
    return Finding::at(game, game.observed.last, cause);
}

Finding WinnerJudge::Reading::wrongWinnerIn(const Phrase& clause) const {
    Finding wrong = found(Cause::WrongWinner);
    wrong.quote = clause.text;
    return wrong;
}

bool WinnerJudge::Reading::callsWinnerAWinner() const {
    return anyNames(winClauses, winner);
}

bool WinnerJudge::Reading::hasWordForWinning() const {
    return std::ranges::any_of(result, &Phrase::claimsWin);
}

/// The examples from here on are results of games that X has won.
Finding WinnerJudge::loserCalledWinner(const Reading& win, const Phrase& clause) const {
    if (!clause.names(win.loser)) {
        return {};
    }
    // "X wins against O" names both in every game. "Player 1 [O] wins" does so only by mistake,
    // unless a coin deals the marks. Test: a_clause_may_name_both_only_if_it_always_does.
    if (clause.names(win.winner)) {
        const bool isMeantForOne = shapesWithWinnerAlone[win.winningSide].contains(clause.shape);
        return isMeantForOne && !openingsVary ? win.wrongWinnerIn(clause) : Finding();
    }
    // "O wins", and no more. Test: the_loser_must_not_be_called_the_winner.
    if (!win.callsWinnerAWinner()) {
        return win.wrongWinnerIn(clause);
    }
    // "X wins! O wins!" Other words than the winner's may be a consolation, as in "O wins a
    // sticker". Test: the_loser_may_be_consoled_but_not_in_the_winners_words.
    if (shapesWithWinner.contains(clause.shape)) {
        return win.found(Cause::BothNamedWinners);
    }
    return {};
}

/// "X loses". Test: the_winner_must_not_be_called_the_loser.
Finding WinnerJudge::winnerCalledLoser(const Reading& win) {
    if (win.callsWinnerAWinner()) {
        return {};
    }
    for (const Phrase& clause : clausesAbout(Topic::Loss, win.result)) {
        if (clause.names(win.winner) && !clause.names(win.loser)) {
            return win.wrongWinnerIn(clause);
        }
    }
    return {};
}

/// "The winner is", where other wins have "The winner is X": the same form, and one token more.
/// Test: a_name_that_other_wins_have_must_not_be_left_out.
Finding WinnerJudge::nameLeftOut(const Reading& win) const {
    if (anyNames(win.result, win.winner) || std::ranges::any_of(win.result, hasAnyPlayer)) {
        return {};
    }
    for (const Phrase& clause : win.winClauses) {
        if (formsWithName.contains({clause.form, clause.tokens.size() + 1})) {
            return win.wrongWinnerIn(clause);
        }
    }
    return {};
}

/// "You lose", when we have won. Against the computer, "you" and "I" name the sides with no label.
/// Test: against_the_computer_you_is_a_name.
Finding WinnerJudge::wrongSideAgainstComputer(const Reading& win) {
    if (!win.game.computer) {
        return {};
    }
    for (const Phrase& line : win.result) {
        if (sidesCalledWinnersIn(line).contains(win.losingSide)) {
            return win.wrongWinnerIn(line);
        }
    }
    return {};
}

std::optional<Cause> WinnerJudge::doubtAbout(const Reading& win) const {
    // Large letters cannot be read. Test: a_picture_is_a_doubt.
    if (win.result.empty() && !win.game.observed.art.empty()) {
        return Cause::ResultIsPicture;
    }
    if (namesOnlyLoserInUnknownWords(win)) {
        return Cause::OnlyLoserNamed;
    }
    if (scoresNothingForWinner(win)) {
        return Cause::ResultUnclear;
    }
    if (namesBothWhoeverWins(win)) {
        return Cause::BothAlwaysNamed;
    }
    if (soundsLikeComputersWin(win)) {
        return Cause::WinnerUnclear;
    }
    if (numbersRunBackwards(win)) {
        return Cause::NumbersUnexplained;
    }
    return std::nullopt;
}

/// "Voittaja on O" means that O has won, but for all that we know it might mean that O has lost.
/// Test: only_the_loser_in_unknown_words_is_a_doubt.
bool WinnerJudge::namesOnlyLoserInUnknownWords(const Reading& win) {
    return !win.hasWordForWinning() && !anyNames(win.result, win.winner) &&
           anyNames(win.result, win.loser);
}

/// "Score: X 0, O 1". Test: no_point_for_the_winner_is_a_doubt.
bool WinnerJudge::scoresNothingForWinner(const Reading& win) {
    const auto isNil = [&](const Phrase& line) { return givesNothingTo(line, win.winner); };
    return !win.hasWordForWinning() && std::ranges::any_of(win.result, isNil);
}

/// "X wins against O", after O's wins too. Test: one_result_for_both_winners_is_a_doubt.
bool WinnerJudge::namesBothWhoeverWins(const Reading& win) const {
    return !openingsVary && anyNames(win.winClauses, win.loser) &&
           resultsOf[win.losingSide].contains(textOf(win.result));
}

/// For a win of ours whose result does not say plainly whose win it is.
/// Test: our_win_in_the_words_of_the_computers_is_a_doubt.
bool WinnerJudge::soundsLikeComputersWin(const Reading& win) const {
    constexpr std::size_t COMPUTERS_SIDE = 1;
    if (!win.game.computer || win.winningSide == COMPUTERS_SIDE) {
        return false;
    }
    const auto saysWho = [](const Phrase& line) {
        return hasAnyPlayer(line) || !sidesCalledWinnersIn(line).empty();
    };
    if (std::ranges::any_of(win.result, saysWho)) {
        return false;
    }
    // The very words that follow a win of the computer.
    const std::set<std::string>& computersResults = resultsOf[COMPUTERS_SIDE];
    if (computersResults.contains(textOf(win.result))) {
        return true;
    }
    // A loss that is not said to be the computer's, as in "Perdiste".
    const Phrase result(textOf(win.result));
    if (!result.mentions(Topic::Computer)) {
        return isPlainlyAbout(Topic::Loss, result);
    }
    // A win with the computer in it, though its own wins do not mention it: the two may be swapped.
    const auto mentionsComputer = [](const std::string& text) {
        return Phrase(text).mentions(Topic::Computer);
    };
    return isPlainlyAbout(Topic::Win, result) &&
           std::ranges::none_of(computersResults, mentionsComputer);
}

/// X moves first and yet wins as "Player 2", and O as "Player 1". Nothing before the result has
/// said so, and they may be swapped. Test: players_may_be_numbered_only_in_results.
bool WinnerJudge::numbersRunBackwards(const Reading& win) const {
    return !win.game.computer && numbers == NumbersBySide{"@2", "@1"} &&
           letterOf(win.game, Mark::X) == 'X';
}

} // namespace ttt
