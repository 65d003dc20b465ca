// Wildcards and leniency, and keeping wildcards through an update.
#include "base/text.hpp"
#include "support/checks.hpp"
#include "transcript/compare/match.hpp"
#include "transcript/compare/reconcile.hpp"
#include "transcript/format/parse.hpp"
#include "transcript/format/write.hpp"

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

std::string updated(std::string_view old, std::string_view now) {
    return writeTranscript(
        {.expectations = {{.pattern = reconciled(patternIn(old), patternIn(now), {})}}});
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
        BOOST_TEST(accepts("| x=1.0, 1000.", out, near), out);
    }
    for (const char* out : {"x=1.02, 1000.\n", "x=-1, 1000.\n", "x=1, 1011.\n", "y=1, 1000.\n",
                            "x=1, 1000\n", "x=nan, 1000.\n"}) {
        BOOST_TEST(!accepts("| x=1.0, 1000.", out, near), out);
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

BOOST_AUTO_TEST_SUITE_END()
