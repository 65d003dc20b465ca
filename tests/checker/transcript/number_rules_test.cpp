// What --numbers takes for a number, and which of them a case expects.
#include "support/checks.hpp"
#include "transcript/compare/numbers.hpp"
#include "transcript/format/parse.hpp"

namespace {

std::string missingNumber(const std::string& transcript, const std::string& printed,
                          ttt::Leniency leniency = {}) {
    const auto missing = ttt::firstMissingNumber(ttt::parseTranscript(transcript, "").out().pattern,
                                                 printed, leniency);
    return missing ? missing->text : "none";
}

} // namespace

BOOST_AUTO_TEST_SUITE(number_rules)

BOOST_AUTO_TEST_CASE(a_number_is_its_value) {
    const std::string rows[][3] = {
        {"$1,550.00", "pay is 1550", "none"},
        {"1550", "$1,550.00.", "none"},
        {"1550000", "1.55e+06", "none"},
        {"0.5", "about .50", "none"},
        {"5", "wait...5", "none"},
        {"1 2 3", "1,2,3", "none"},
        {"1 2345", "1,2345", "none"},
        {"1234 567", "1234,567", "none"},
        {"21", "\x1B[31m21\x1B[0m", "none"},
        {"0", "-0.00", "none"},
        {"-5 -5 -5", "-$5 $-5 x-5", "none"},
        {"5 3", "5-3", "none"},
        {"5", "- 5", "none"},
        {"50.00", "150.00", "50.00"},
        {"Total: 21", "Total: 2100", "21"},
        {"550", "1,550", "550"},
        {"-3", "5-3", "-3"},
        {"5", "-$5", "5"},
        {"1", "\x1B[1mbold", "1"},
        {"1 2", "2 1", "2"},
        {"7 7", "7", "7"},
        {"1 2", "0 1 9 2 3", "none"},
        {"12345678901234567890", "12345678901234567891", "12345678901234567890"},
        {"12345678901234567890", "12,345,678,901,234,567,890.00", "none"},
    };
    for (const auto& [expected, printed, missing] : rows) {
        BOOST_TEST(missingNumber("| " + expected, printed) == missing,
                   expected << " in " << printed);
    }
}

BOOST_AUTO_TEST_CASE(prompts_and_entries_expect_none) {
    BOOST_TEST(missingNumber("| Hours (0-80): {45}\n| Rate 1?\n| {10}\n| Pay 475", "475") ==
               "none");
    BOOST_TEST(missingNumber("| Sum 12\n| {10}\n", "") == "12");
    BOOST_TEST(missingNumber("| Sum 12:\n| Next: {10}\n", "") == "12");
}

BOOST_AUTO_TEST_CASE(an_absolute_tolerance_does_not_grow_with_the_number) {
    BOOST_TEST(missingNumber("| 950", "955", {.tolerance = 0.01}) == "none");
    BOOST_TEST(missingNumber("| 950", "955", {.absoluteTolerance = 0.01}) == "950");
    BOOST_TEST(missingNumber("| 950", "950.02", {.absoluteTolerance = 0.01}) == "950");
    BOOST_TEST(missingNumber("| 666.50 9000000.01", "666.49 9000000.02",
                             {.absoluteTolerance = 0.01}) == "none");
}

BOOST_AUTO_TEST_SUITE_END()
