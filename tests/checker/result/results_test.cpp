// Causes, blame and their words.
#include "base/files.hpp"
#include "report/wording/table.hpp"
#include "report/wording/wording.hpp"
#include "support/checks.hpp"

#include <set>

using namespace ttt;

namespace {

/// Throws if its words have a blank that the evidence which it declares cannot fill.
std::vector<WordedCheck> wordedWithItsEvidence(Cause cause) {
    const Evidence kinds[] = {NameEvidence(), GameEvidence{.firstSeen = Cause::Crash},
                              CaseEvidence{.mismatches = {{}}}, SourceEvidence{{{"a.c", 1, "x"}}}};
    std::vector<WordedCheck> checks;
    for (const Evidence& evidence : kinds) {
        if (const Problem problem{cause, evidence}; problem.hasFittingEvidence()) {
            checks.push_back(wordCheck({"check", problem}, 1));
        }
    }
    return checks;
}

} // namespace

BOOST_AUTO_TEST_SUITE(results)

BOOST_AUTO_TEST_CASE(each_cause_has_its_own_id_its_words_and_a_line_in_the_manual) {
    const std::string manual = readFile(setting("ROOT") + "/man/tictactoe-results.5", 1);
    std::set<std::string_view> ids;
    for (const CauseRow& row : allCauses()) {
        BOOST_TEST_CONTEXT(row.id) {
            BOOST_TEST(ids.insert(row.id).second);
            BOOST_TEST(contains(manual, "Cm " + std::string(row.id) + '\n'));
            for (const WordedCheck& check : wordedWithItsEvidence(row.cause)) {
                BOOST_TEST(!check.message.empty());
                BOOST_TEST((check.status == Status::Fail) == (row.blame == Blame::Program));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_programs_text_is_never_taken_for_a_blank) {
    BOOST_TEST(filled("{a} and {b}", {{"a", "{b}"}, {"b", "{"}}) == "{b} and {");
}

BOOST_AUTO_TEST_SUITE_END()
