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
        finding.add(oneNumberForBoth(reading, clause));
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
            .winClauses = clausesAbout(Topic::Win, win.result),
            .number = winnersNumberIn(win.result)};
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
    if (!win.number.empty()) {
        numbersOf[win.winningSide].insert(win.number);
    }
    if (const std::optional<std::size_t> side = sideSuggestedBy(Phrase(textOf(win.result)))) {
        sidesSuggestedAfter[win.winningSide].insert(*side);
    }
    anyIsPlain |= win.plainlyFavoursWinner();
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

bool WinnerJudge::Reading::plainlyFavoursWinner() const {
    const auto callsIt = [&](const Phrase& line) {
        return sidesCalledWinnersIn(line).contains(winningSide);
    };
    return anyNames(result, winner) || anyNames(clausesAbout(Topic::Loss, result), loser) ||
           std::ranges::any_of(result, callsIt);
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

/// "Player 2 (X) wins", where O's wins too are all those of Player 2.
/// Test: both_winners_must_not_have_one_number.
Finding WinnerJudge::oneNumberForBoth(const Reading& win, const Phrase& clause) const {
    const std::set<std::string> only = {win.number};
    const bool isSharedByAll = numbersOf[0] == only && numbersOf[1] == only;
    const bool isPlain = hasOneName(clause) && clause.names({win.number});
    if (!isSharedByAll || !isPlain || openingsVary || win.game.computer) {
        return {};
    }
    // If nothing has said whose number it is, go by the order of play.
    const std::size_t owner = win.number == "@2" ? 1 : 0;
    const bool isLosers = isOneOf(win.number, win.loser) ||
                          (!isOneOf(win.number, win.winner) && owner == win.losingSide);
    return isLosers ? win.wrongWinnerIn(clause) : Finding();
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
    if (mayFavourWrongSide(win)) {
        return Cause::WinnerUnclear;
    }
    if (numbersRunBackwards(win)) {
        return Cause::NumbersUnexplained;
    }
    if (mayNameOtherPlayer(win)) {
        return Cause::NameUnclear;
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

/// For a result against the computer that does not say plainly whose win it is.
/// Test: against_the_computer_a_pass_needs_a_result_that_can_be_read.
bool WinnerJudge::mayFavourWrongSide(const Reading& win) const {
    constexpr std::size_t OURS = 0;
    constexpr std::size_t COMPUTERS = 1;
    if (!win.game.computer || win.plainlyFavoursWinner()) {
        return false;
    }
    // The very words that follow a win of the other side.
    const std::string text = textOf(win.result);
    if (resultsOf[win.losingSide].contains(text)) {
        return true;
    }
    // "Perdiste", when we have won.
    if (win.winningSide == OURS && sideSuggestedBy(Phrase(text)) == COMPUTERS) {
        return true;
    }
    // If the results of one side can be read, then those of the other are not swapped with them.
    const auto isToldByKeywords = [&](std::size_t side) {
        return sidesSuggestedAfter[side].contains(side) &&
               !sidesSuggestedAfter[1 - side].contains(side);
    };
    return !anyIsPlain && !isToldByKeywords(OURS) && !isToldByKeywords(COMPUTERS);
}

/// X moves first and yet wins as "Player 2", and O as "Player 1". Nothing before the result has
/// said so, and they may be swapped. Test: players_may_be_numbered_only_in_results.
bool WinnerJudge::numbersRunBackwards(const Reading& win) const {
    const bool areBackwards =
        numbersOf[0] == std::set<std::string>{"@2"} && numbersOf[1] == std::set<std::string>{"@1"};
    const bool isExplained = openingsVary || isOneOf("@2", win.game.observed.labels[0]) ||
                             win.game.computer == Mark::X || letterOf(win.game, Mark::X) != 'X';
    return areBackwards && !isExplained;
}

/// Test: a_name_that_may_be_the_other_players_is_a_doubt.
bool WinnerJudge::mayNameOtherPlayer(const Reading& win) const {
    if (openingsVary || win.game.computer) {
        return false;
    }
    // "Player 2 (X) wins", though the prompts have called X Player 1.
    const auto mixesBoth = [&](const Phrase& clause) {
        return hasOneName(clause) && clause.names(win.winner) && clause.names(win.loser);
    };
    // "Player 1 wins with X", and also "Player 1 wins with O".
    const bool sharesNumber = numbersOf[win.losingSide].contains(win.number);
    // "Red wins", whoever has won.
    const Phrases& claims = win.winClauses.empty() ? win.result : win.winClauses;
    const bool sharesName = resultsOf[win.losingSide].contains(textOf(win.result)) &&
                            !anyNames(win.result, win.winner) &&
                            !std::ranges::all_of(claims, plainlyNamesNobody);
    return std::ranges::any_of(win.winClauses, mixesBoth) || sharesNumber || sharesName;
}

} // namespace ttt
