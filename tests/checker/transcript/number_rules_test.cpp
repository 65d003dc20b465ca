// What --numbers and a tolerance take for a number, and which of them a case expects.
#include "expect/match.hpp"
#include "expect/number_reader.hpp"
#include "expect/parse.hpp"
#include "support/checks.hpp"
#include "transcript/compare/numbers.hpp"

namespace {

std::string missingNumber(const std::string& transcript, const std::string& printed,
                          ttt::Leniency leniency = {}) {
    const ttt::Case wanted = ttt::parseTranscript(transcript, "");
    const auto missing =
        ttt::firstMissingNumber({wanted.out().pattern, wanted.input, printed}, leniency);
    return missing ? missing->text : "none";
}

bool isTolerated(const std::string& expected, const std::string& printed, ttt::Leniency leniency) {
    return !ttt::firstDifference({.text = expected}, printed, leniency);
}

std::string numbersIn(std::string_view text, ttt::Commas commas) {
    std::string numbers;
    for (ttt::NumberReader reader(text, commas); const auto number = reader.next();) {
        numbers += number->plain() + ' ';
    }
    return numbers;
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
        {"-5 -5 -5 -5", "-€5 £-5 −5 −₹5", "none"},
        {"5", "-€5", "5"},
        {"5", "−5", "5"},
        {"0.00001", "1.e-05", "none"},
        {"0 100", "0,100", "none"},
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
        BOOST_CHECK_MESSAGE(missingNumber("| " + expected, printed) == missing,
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

BOOST_AUTO_TEST_CASE(commas_can_be_read_either_way_except_in_money) {
    const std::string text = "-1,200,300.5 and $1,200 and € 1,200 and 1,200 ¥ and 7,100 $5";
    BOOST_TEST(numbersIn(text, ttt::Commas::PartThousands) == "-1200300.5 1200 1200 1200 7100 5 ");
    BOOST_TEST(numbersIn(text, ttt::Commas::PartFields) == "-1 200 300.5 1200 1200 1200 7 100 5 ");
}

BOOST_AUTO_TEST_CASE(a_tolerance_reads_money_whole) {
    const std::string near[][2] = {{"$1,000.00", "$999.99"},   {"£1,000.00", "£1000.004"},
                                   {"$ 1,000.00", "$ 999.99"}, {"1,000.00 €", "999.99 €"},
                                   {"-$0.004", "$0.00"},       {"−1.5", "-1.51"}};
    for (const auto& [expected, printed] : near) {
        BOOST_CHECK_MESSAGE(isTolerated(expected, printed, {.absoluteTolerance = 0.02}), printed);
    }
    const std::string far[][2] = {
        {"$1,950.00", "$2,950.00"}, {"₹1,950", "₹2,950"}, {"$5", "€5"}, {"$5", "5"}, {"5 €", "5 £"},
        {"−$0.6", "$0.6"}};
    for (const auto& [expected, printed] : far) {
        BOOST_CHECK_MESSAGE(!isTolerated(expected, printed, {.absoluteTolerance = 1}), printed);
    }
    BOOST_TEST(isTolerated("$ 5", "$5.001", {.space = true, .tolerance = 0.01}));
}

BOOST_AUTO_TEST_CASE(other_numbers_with_commas_must_agree_on_both_readings) {
    BOOST_TEST(isTolerated("1,950.00", "1,950.01", {.absoluteTolerance = 0.02}));
    BOOST_TEST(!isTolerated("1,950.00", "2,950.00", {.absoluteTolerance = 1}));
    BOOST_TEST(!isTolerated("100,200", "100,250", {.tolerance = 0.001}));
    BOOST_TEST(!isTolerated("1,950", "1950", {.tolerance = 0.001}));
    BOOST_TEST(missingNumber("| 100,200", "100,250", {.tolerance = 0.001}) == "100,200");
    BOOST_TEST(missingNumber("| 1,950", "1950.001", {.tolerance = 0.001}) == "none");
}

BOOST_AUTO_TEST_SUITE_END()
