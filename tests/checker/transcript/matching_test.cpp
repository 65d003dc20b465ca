// Wildcards and leniency, and keeping wildcards through an update.
#include "base/text.hpp"
#include "expect/match.hpp"
#include "expect/parse.hpp"
#include "expect/write.hpp"
#include "support/checks.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/reconcile.hpp"

#include <random>

using namespace ttt;

namespace {

Pattern patternIn(std::string_view transcript) {
    return parseTranscript(transcript, "").out().pattern;
}

bool accepts(std::string_view transcript, std::string_view out, Leniency leniency = {},
             const Waits& waits = {}) {
    return !firstDifference(patternIn(transcript), out, leniency, waits);
}

/// The manual's words, tried in every way.
bool plainlyMatches(std::string_view pattern, std::string_view text) {
    if (pattern.starts_with(ANY_TEXT)) {
        return plainlyMatches(pattern.substr(ANY_TEXT.size()), text) ||
               (!text.empty() && text[0] != '\n' && plainlyMatches(pattern, text.substr(1)));
    }
    if (pattern.starts_with(ANY_LINES)) {
        std::string_view later = text;
        takeLine(later);
        return plainlyMatches(pattern.substr(ANY_LINES.size()), text) ||
               (!text.empty() && plainlyMatches(pattern, later));
    }
    return pattern.empty()
               ? text.empty()
               : text.starts_with(pattern[0]) && plainlyMatches(pattern.substr(1), text.substr(1));
}

std::string randomOf(std::mt19937& random, const std::vector<std::string>& parts, unsigned most) {
    std::string text;
    for (auto count = random() % most; count > 0; --count) {
        text += parts[random() % parts.size()];
    }
    return text;
}

std::string written(const Pattern& pattern) {
    return writeTranscript({.expectations = {{.pattern = pattern}}});
}

std::string updated(std::string_view old, std::string_view now, Leniency leniency = {}) {
    return written(reconciled(patternIn(old), patternIn(now), leniency));
}

std::string widenedFor(std::string_view draft, const std::vector<std::string>& outputs) {
    std::vector<Pattern> runs;
    runs.reserve(outputs.size());
    for (const std::string& output : outputs) {
        runs.push_back({output});
    }
    return written(widened(draft.empty() ? runs.front() : patternIn(draft), runs, {}));
}

} // namespace

BOOST_AUTO_TEST_SUITE(matching)

BOOST_AUTO_TEST_CASE(the_matcher_agrees_with_a_plain_reference) {
    int matches = 0;
    for (unsigned seed = 1; seed <= 60000; ++seed) {
        std::mt19937 random(seed);
        std::string file;
        for (auto lines = random() % 5; lines > 0; --lines) {
            const std::string text =
                randomOf(random, {"a", "b", "\\s", "\\*", "\\*"}, 5) + randomOf(random, {"{1}"}, 2);
            file += random() % 3 == 0 ? "| \\...\n" : "| " + text + '\n';
        }
        const Pattern expected = patternIn(file);
        const std::string out = randomOf(random, {"a", "a", "b", " ", "\n", "\n"}, 12);
        const bool right = plainlyMatches(expected.text, out);
        BOOST_REQUIRE_MESSAGE(accepts(file, out) == right, "seed " << seed);
        matches += right ? 1 : 0;
        for (const Leniency leniency :
             {Leniency{.trailingSpace = true}, {.spaceChange = true}, {.space = true}}) {
            BOOST_REQUIRE_MESSAGE(!right || accepts(file, out, leniency),
                                  "leniency lost a match, seed " << seed);
        }
    }
    BOOST_TEST(matches > 3000);
}

BOOST_AUTO_TEST_CASE(many_wildcards_do_not_multiply) {
    std::string stars = "| ";
    std::string lines;
    for (int count = 0; count < 500; ++count) {
        stars += "\\*a";
        lines += "| \\...\n| \\*\n";
    }
    BOOST_TEST(!accepts(stars + "\\*b", std::string(200000, 'a') + '\n'));
    BOOST_TEST(!accepts(lines + "| b", std::string(200000, '\n')));
}

BOOST_AUTO_TEST_CASE(a_change_of_space_keeps_the_words) {
    const Leniency change{.spaceChange = true};
    BOOST_TEST(accepts("| 1 23", "  1\t\n23", change));
    BOOST_TEST(!accepts("| 1 23", "12 3\n", change));
    BOOST_TEST(!accepts("| a \\* b", "a x\ny b\n", change));
}

BOOST_AUTO_TEST_CASE(numbers_agree_within_the_tolerance) {
    const Leniency near{.tolerance = 0.01};
    for (const char* out : {"x=1.01, 1000.\n", "x=1, 1009.\n", "x=.995, 1e3.\n"}) {
        BOOST_CHECK_MESSAGE(accepts("| x=1.0, 1000.", out, near), out);
    }
    for (const char* out : {"x=1.02, 1000.\n", "x=-1, 1000.\n", "x=1, 1011.\n", "y=1, 1000.\n",
                            "x=1, 1000\n", "x=nan, 1000.\n"}) {
        BOOST_CHECK_MESSAGE(!accepts("| x=1.0, 1000.", out, near), out);
    }
    BOOST_TEST(accepts("| 0.0", "-0.001\n", near));
    BOOST_TEST(!accepts("| 1e999", "2e999\n", near));
    BOOST_TEST(!accepts("| 1 23", "12 3\n", {.space = true, .tolerance = 0.01}));
}

BOOST_AUTO_TEST_CASE(a_prompt_must_come_before_its_wait) {
    const std::string file = "| \\*: {1}\n| Done\n";
    BOOST_TEST(accepts(file, "Row: Done\n", {}, {5}));
    BOOST_TEST(!accepts(file, "Row: Done\n", {}, {0}));
    BOOST_TEST(!accepts(file, "Row: Done\n", {}, {4}));
    BOOST_TEST(accepts(file, "Row:\nDone\n", {.spaceChange = true}, {4}));
}

BOOST_AUTO_TEST_CASE(an_update_keeps_the_wildcards_that_still_match) {
    BOOST_TEST(updated("| at \\*\n| by \\*\n| old\n", "| at 5\n| from 6\n| new\n") ==
               "| at \\*\n| from 6\n| new\n");
    BOOST_TEST(updated("| a\n| \\...\n| X wins\n", "| a\n| b\n| c\n| O wins\n") ==
               "| a\n| \\...\n| O wins\n");
    BOOST_TEST(updated("| \\...\n| Row: {1}\n| \\...\n", "| a\n| Line: {1}\n| b\n") ==
               "| \\...\n| Line: {1}\n| \\...\n");
    BOOST_TEST(updated("| \\...\n| z\n", "| z\n| y\n") == "| \\...\n| z\n| y\n");
}

BOOST_AUTO_TEST_CASE(an_update_keeps_the_lines_that_are_forgiven) {
    BOOST_TEST(updated("| HELLO\n| NAME: {A}\n| old\n", "| hello\n| name: {A}\n| new\n",
                       {.letterCase = true}) == "| HELLO\n| NAME: {A}\n| new\n");
    BOOST_TEST(updated("| 1.00\n| old\n", "| 1.001\n| new\n", {.tolerance = 0.01}) ==
               "| 1.00\n| new\n");
}

BOOST_AUTO_TEST_CASE(a_line_after_a_reworded_prompt_is_still_checked) {
    BOOST_TEST(updated("| \\...\n| Name: {A}\n| Hello\n| \\...\n",
                       "| a\n| Who? {A}\n| Hi\n| b\n") == "| \\...\n| Who? {A}\n| Hi\n| \\...\n");
}

BOOST_AUTO_TEST_CASE(a_reworded_line_between_two_wildcards_is_still_checked) {
    const std::string draft = updated("| \\...\n| old\n| \\...\n", "| a\n| new\n| b\n");
    BOOST_TEST(widenedFor(draft, {"a\nnew\nb\n", "new\n"}) == "| \\...\n| new\n| \\...\n");
}

BOOST_AUTO_TEST_CASE(only_what_varies_gets_a_wildcard) {
    BOOST_TEST(widenedFor("", {"Ticket 7\nwait\nwait\nDone\n", "Ticket 31\nwait\nDone\n"}) ==
               "| Ticket \\*\n| \\...\n| Done\n");
    BOOST_TEST(widenedFor("", {"x 1\nColour red\n\nn 1\n", "Colour blue\n\nn 2\nn 3\nn 4\n"}) ==
               "| \\...\n| Colour \\*\n|\n| \\...\n");
    BOOST_TEST(widenedFor("", {"Hi Ann Lee and 1 more\n", "Hi Bo and 2 more\n"}) ==
               "| Hi \\* and \\* more\n");
    BOOST_TEST(widenedFor("", {"a\n1> ", "2> "}) == "| \\...\n| \\* \\c\n");
    BOOST_TEST(widenedFor("| id=\\*\n| at 1\n", {"id=5\nat 1\n", "id=6\nat 2\n"}) ==
               "| id=\\*\n| at \\*\n");
}

BOOST_AUTO_TEST_CASE(a_widened_pattern_matches_every_run) {
    for (unsigned seed = 1; seed <= 3000; ++seed) {
        std::mt19937 random(seed);
        std::vector<std::string> outputs(2 + random() % 3);
        for (std::string& output : outputs) {
            output = randomOf(random, {"a", "b", "1", " ", " ", "\n", "\n", "\\*"}, 12);
        }
        const std::string old = randomOf(random, {"| a\n", "| \\...\n", "| a\\*\n", "| \\*\n"}, 4);
        const std::string file =
            widenedFor(written(reconciled(patternIn(old), {outputs.front()}, {})), outputs);
        for (const std::string& output : outputs) {
            BOOST_REQUIRE_MESSAGE(accepts(file, output), "seed " << seed);
        }
    }
}

BOOST_AUTO_TEST_CASE(an_answer_shows_an_entry_after_the_whole_of_a_reworded_prompt) {
    const std::string answer = "Who are you? Hello Ann\n";
    BOOST_TEST(written({answer, placeEntries(patternIn("| Name: {Ann}\n| Hello Ann"), answer)}) ==
               "| Who are you? {Ann}\n| Hello Ann\n");
}

BOOST_AUTO_TEST_SUITE_END()
