// The tests that the comments name are in tests/checker/grade/winners_test.cpp.
#include "grade/rule/winner_clauses.hpp"

#include "base/text.hpp"

#include <algorithm>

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

} // namespace ttt
