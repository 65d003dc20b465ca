// Reports, read by their real consumers, of a child that prints escape codes, NUL and bad UTF-8.
#include "support/checks.hpp"

namespace {

struct Reported : Shell {
    Reported() {
        write("cases/a # TODO <\xFF\x1B\n>.transcript", "args junk\n| ok\n");
        write("cases/b.transcript", "| ok\n");
        write("cases/c.transcript", "malformed\n");
    }

    std::string consumed(const std::string& format, const std::string& consumer) const {
        BOOST_TEST(run("tictactoe replay cases --output report --format " + format + " -- unruly")
                       .status == 2);
        return output(consumer + " report");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(reports, Reported)

BOOST_AUTO_TEST_CASE(prove_reads_tap) {
    const std::string summary = consumed("tap", "prove --exec cat");
    BOOST_TEST(holds(summary, "Failed tests:  1, 3"));
    BOOST_TEST(!ttt::contains(summary, "Parse errors"));
}

BOOST_AUTO_TEST_CASE(xmllint_reads_junit) {
    BOOST_TEST(
        consumed("junit", "xmllint --xpath 'concat(count(//testcase), //testsuite/@failures)'") ==
        "32\n");
    BOOST_TEST(holds(consumed("junit", "xmllint --xpath 'string(//failure)'"),
                     "+\\x1B[2J\\x00\\xFF\\xEF\\xBF\\xBE<b>&\"]]>"));
}

BOOST_AUTO_TEST_CASE(jq_reads_json_and_gradescope) {
    BOOST_TEST(consumed("json", "jq -c '[.passed, .failed, .cases[].status]'") ==
               "[1,2,\"fail\",\"pass\",\"fail\"]\n");
    BOOST_TEST(holds(consumed("json", "jq -r '.cases[0].diff'"), "-ok\n+\\x1B[2J\\x00"));
    BOOST_TEST(run("iconv -f UTF-8 -t UTF-8 report").status == 0);
    BOOST_TEST(consumed("gradescope",
                        "jq -c '[.output_format, (.tests[] | .status, .score, .max_score)]'") ==
               "[\"text\",\"failed\",0,1,\"passed\",1,1,\"failed\",0,1]\n");
}

BOOST_AUTO_TEST_CASE(text_is_plain_and_in_order_whatever_the_jobs) {
    const std::string text = output("tictactoe replay --jobs 1 cases -- unruly");
    BOOST_TEST(std::ranges::all_of(
        text, [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); }));
    BOOST_TEST(output("tictactoe replay --jobs 9 cases -- unruly") == text);
}

BOOST_AUTO_TEST_CASE(an_unwritable_report_is_exit_2) {
    for (const std::string file : {"/dev/full", "missing/report", "cases"}) {
        BOOST_TEST(
            run("tictactoe replay cases/b.transcript --output " + file + " -- unruly").status == 2);
    }
}

BOOST_AUTO_TEST_SUITE_END()
