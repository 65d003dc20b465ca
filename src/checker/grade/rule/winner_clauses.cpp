// The tests that the comments name are in tests/checker/grade/winners_test.cpp.
#include "grade/rule/winner_clauses.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <set>

namespace ttt {
namespace {

/// "X win" is a result, but "O might win next time" is not. Only the length tells them apart.
/// Test: a_win_that_is_only_hoped_for_is_no_result.
bool isMereTalkOfWinning(const Phrase& clause) {
    constexpr std::size_t WORDS_OF_A_SENTENCE = 5;
    const bool hasBareVerb = isOneOf("win", clause.tokens) || isOneOf("lose", clause.tokens);
    return hasBareVerb && clause.tokens.size() >= WORDS_OF_A_SENTENCE;
}

/// In "O, you win" the name stands apart from the verb, so the line must be read whole. That is
/// not safe if the name may be there for another reason, as in "Sorry O, your opponent wins".
/// Test: a_name_may_stand_apart_from_the_verb.
bool addressesItsSubject(Topic outcome, const Phrase& line) {
    const bool mayAddressAnother =
        line.mentions(Topic::Rival) || line.mentions(Topic::Move) || line.mentions(Topic::Again);
    return hasAnyPlayer(line) && isPlainlyAbout(outcome, line) && !mayAddressAnother;
}

Phrases clausesOfLine(Topic outcome, const Phrase& line) {
    if (!line.claimsWin()) {
        return {};
    }
    Phrases clauses = clausesIn(line);
    std::erase_if(clauses, [&](const Phrase& clause) {
        return !isPlainlyAbout(outcome, clause) || isMereTalkOfWinning(clause);
    });
    const bool lackAName = !clauses.empty() && std::ranges::none_of(clauses, hasAnyPlayer);
    if (lackAName && addressesItsSubject(outcome, line)) {
        return {line};
    }
    return clauses;
}

/// In a result with no other name, the 1 of "Pelaaja 1 voitti" may be a player's number too.
std::set<std::string> numbersIn(const Phrases& phrases, bool mayBeBare) {
    std::set<std::string> numbers;
    for (const Phrase& phrase : phrases) {
        std::ranges::copy_if(phrase.tokens, std::inserter(numbers, numbers.end()),
                             [](const std::string& token) { return token.front() == '@'; });
        if (mayBeBare && phrase.names({"1", "first"})) {
            numbers.insert("@1");
        }
        if (mayBeBare && phrase.names({"2", "second"})) {
            numbers.insert("@2");
        }
    }
    return numbers;
}

} // namespace

Phrases clausesAbout(Topic outcome, const Phrases& result) {
    Phrases clauses;
    for (const Phrase& line : result) {
        const Phrases own = clausesOfLine(outcome, line);
        clauses.insert(clauses.end(), own.begin(), own.end());
    }
    return clauses;
}

bool isPlainlyAbout(Topic outcome, const Phrase& phrase) {
    const Topic opposite = outcome == Topic::Win ? Topic::Loss : Topic::Win;
    return phrase.mentions(outcome) && !phrase.mentions(opposite) &&
           !phrase.mentions(Topic::Negation);
}

bool hasAnyPlayer(const Phrase& phrase) {
    return contains(phrase.shape, "@");
}

bool hasOneName(const Phrase& phrase) {
    return std::ranges::count(phrase.shape, '@') == 1;
}

bool plainlyNamesNobody(const Phrase& phrase) {
    constexpr std::string_view NAMELESS =
        "you we somebody someone player there it that this the a have has ve is are re s "
        "game match round over 3 three in row "
        // "We have a winner", in the other languages whose words for a win we know.
        "il y un nous avons hay tenemos temos um es gibt einen wir haben abbiamo";
    return std::ranges::all_of(phrase.tokens, [&](const std::string& token) {
        return isOneOf(token, splitWords(NAMELESS)) || Phrase(token).mentions(Topic::Win);
    });
}

std::string winnersNumberIn(const Phrases& result) {
    const bool mayBeBare = std::ranges::none_of(result, hasAnyPlayer);
    std::set<std::string> numbers = numbersIn(clausesAbout(Topic::Win, result), mayBeBare);
    if (numbers.empty()) { // It may stand apart, as in "Well done, Player 1. X wins."
        Phrases lines = result;
        std::erase_if(lines, [](const Phrase& line) {
            return line.mentions(Topic::Loss) || line.mentions(Topic::Rival) ||
                   line.mentions(Topic::Again) || line.mentions(Topic::Score);
        });
        numbers = numbersIn(lines, mayBeBare);
    }
    return numbers.size() == 1 ? *numbers.begin() : "";
}

/// "Ganaste" and "Perdiste" speak to the person. A win with the computer in it is most likely the
/// computer's, as in "Gana la computadora", unless the person is in it too.
std::optional<std::size_t> sideSuggestedBy(const Phrase& result) {
    const bool hasComputer = result.mentions(Topic::Computer);
    if (isPlainlyAbout(Topic::Loss, result) && !hasComputer) {
        return 1;
    }
    if (!isPlainlyAbout(Topic::Win, result) || (hasComputer && result.names({"you"}))) {
        return std::nullopt;
    }
    return hasComputer ? 1 : 0;
}

} // namespace ttt
