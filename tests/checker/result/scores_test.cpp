// From results, weights and the teacher's marks to a score.
#include "result/score.hpp"
#include "support/checks.hpp"

using namespace ttt;

namespace {

struct Measures {
    const Measure built{"compiles"};
    const Measure broken{"compiles", Status::Fail};
    const Measure missed{"wins", Status::Fail, Parts{14, 0, 16}};
    const Measure open{"ties", Status::Unknown};
    const Weights usual = {{"compiles", 10}, {"wins", 25}, {"ties", 5}};
};

std::string summed(const std::vector<Measure>& measures, const Scoring& scoring,
                   const TeachersMarks& marks = {}) {
    const Score score = scoreOf(measures, scoring, marks);
    return std::string(statusName(score.verdict)) + ' ' + score.points.text() + '/' +
           score.outOf.text() + (score.isProposed ? " proposed" : "") +
           (score.needsReview && !score.isProposed ? " to review" : "");
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(scores, Measures)

BOOST_AUTO_TEST_CASE(a_score_follows_from_results_and_weights) {
    BOOST_TEST(summed({built, {"wins"}}, {usual}) == "pass 35/35");
    BOOST_TEST(summed({built, missed}, {usual}) == "fail 10/35 proposed");
    BOOST_TEST(summed({built, open}, {usual}) == "unknown 10/15 to review");
    BOOST_TEST(summed({built, missed, open}, {usual}) == "fail 10/40 to review");
    BOOST_TEST(summed({built, missed, open}, {{{"compiles", 1}, {"wins", 0}, {"ties", 0}}}) ==
               "pass 1/1");
    BOOST_TEST(summed({broken, open}, {usual}) == "fail 0/15 proposed");
    BOOST_TEST(summed({{"compiles", Status::Unknown}, open}, {usual}) == "unknown 0/15 to review");
}

BOOST_AUTO_TEST_CASE(a_program_never_seen_to_work_waits_for_the_teacher) {
    const Measure tidy{.id = "ties", .ofSource = true};
    const Scoring accepting{.weights = usual, .acceptsProposed = true};
    BOOST_TEST(summed({built, missed, {"ties"}}, {usual}) == "fail 15/40");
    BOOST_TEST(summed({built, missed, tidy}, {usual}) == "fail 15/40 proposed");
    BOOST_TEST(summed({built, missed, tidy}, {usual}, {{{"ties", Points()}}}) ==
               "fail 10/40 proposed");
    BOOST_TEST(summed({built, missed, tidy}, {usual}, {{{"wins", Points()}}}) == "fail 15/40");
    BOOST_TEST(summed({broken, open}, {usual}, {.comment = "Oh."}) == "fail 0/15 proposed");
    BOOST_TEST(summed({broken, open}, accepting) == "fail 0/15");
    BOOST_TEST(summed({built, missed, open}, accepting) == "fail 10/40 to review");
    BOOST_TEST(summed({{"compiles", Status::Unknown}, open}, accepting) ==
               "unknown 0/15 to review");
    BOOST_TEST(scoreOf({built, missed, {"ties"}}, {usual}, {}, {true}).isProposed);
    BOOST_TEST(!scoreOf({built, {"wins"}}, {usual}, {}, {true}).isProposed);
}

BOOST_AUTO_TEST_CASE(one_cause_that_fails_four_checks_of_the_game_is_only_proposed) {
    const Weights weights = {{"compiles", 1}, {"a", 1}, {"b", 1}, {"c", 1}, {"d", 1}, {"e", 1}};
    const auto failed = [](const char* id) {
        return Measure{.id = id, .status = Status::Fail, .cause = "no-result"};
    };
    const auto threeAnd = [&](const Measure& fourth) {
        return std::vector<Measure>{built, failed("a"), failed("b"), failed("c"), fourth, {"e"}};
    };
    const std::vector<Measure> four = threeAnd(failed("d"));
    BOOST_TEST(summed(four, {weights}) == "fail 2/6 proposed");
    BOOST_TEST(scoreOf(four, {weights}).sweepingCause == "no-result");

    Measure other = failed("d");
    other.cause = "crash";
    BOOST_TEST(summed(threeAnd(other), {weights}) == "fail 2/6");
    Measure ownCase = failed("d");
    ownCase.isCase = true;
    BOOST_TEST(summed(threeAnd(ownCase), {weights}) == "fail 2/6");
    Weights oneIsFree = weights;
    oneIsFree["d"] = 0;
    BOOST_TEST(summed(four, {oneIsFree}) == "fail 2/5");

    BOOST_TEST(summed(four, {.weights = weights, .acceptsProposed = true}) == "fail 2/6");
    BOOST_TEST(summed(four, {weights}, {.whole = Points::whole(2)}) == "fail 2/6");
    BOOST_TEST(summed(four, {weights}, {{{"a", Points()}}}) == "fail 2/6");
    BOOST_TEST(summed(four, {weights}, {{{"e", Points()}}}) == "fail 1/6 proposed");
}

BOOST_AUTO_TEST_CASE(a_score_on_the_gradebooks_scale_is_uploaded_as_it_was_given) {
    const Scoring percent{.weights = usual, .outOf = Points::whole(100)};
    TeachersMarks marks{.whole = Points{5555}, .wholeOutOf = Points::whole(100)};
    BOOST_TEST(summed({built, open}, percent, marks) == "fail 55.55/100");
    BOOST_TEST(summed({built, open}, {usual}, marks) == "fail 8.33/15");
    marks.adjustment = Points::whole(3);
    BOOST_TEST(summed({built, open}, percent, marks) == "fail 75.55/100");
    marks.adjustment = Points::whole(-15);
    BOOST_TEST(summed({built, open}, percent, marks) == "fail 0/100");
}

BOOST_AUTO_TEST_CASE(a_failed_build_bears_the_whole_loss) {
    const Score score = scoreOf({broken, open}, {usual});
    BOOST_TEST(score.checks[0].lost.text() == "15");
    BOOST_TEST(score.checks[1].lost.text() == "0");
}

BOOST_AUTO_TEST_CASE(parts_earn_their_share_and_an_undecided_part_needs_a_person) {
    BOOST_TEST(summed({built, missed}, {usual, true}) == "fail 31.88/35 proposed");
    BOOST_TEST(summed({built, {"wins", Status::Fail, Parts{8, 1, 16}}}, {usual, true}) ==
               "fail 22.5/35 to review");
}

BOOST_AUTO_TEST_CASE(a_total_is_scaled_to_two_decimals) {
    BOOST_TEST(summed({built, missed}, {.weights = usual, .outOf = Points::whole(10)}) ==
               "fail 2.86/10 proposed");
    BOOST_TEST(summed({built, {"wins"}}, {.weights = usual, .outOf = Points{250}}) ==
               "pass 2.5/2.5");
    BOOST_TEST(Points{201}.share(1, 2).text() == "1.01");
}

BOOST_AUTO_TEST_CASE(the_teachers_marks_close_what_is_open) {
    BOOST_TEST(summed({built, open}, {usual}, {{{"ties", Points::whole(5)}}}) == "pass 15/15");
    BOOST_TEST(summed({built, open}, {usual}, {{{"ties", Points()}}}) == "fail 10/15");
    BOOST_TEST(summed({built, missed, open}, {usual}, {{{"wins", Points{1250}}}}) ==
               "fail 22.5/40 to review");
    BOOST_TEST(summed({built, missed, open}, {.weights = usual, .outOf = Points::whole(10)},
                      {.whole = Points::whole(30)}) == "fail 7.5/10");
    BOOST_TEST(summed({broken, open}, {usual}, {{{"compiles", Points::whole(4)}}}) == "fail 4/15");
    BOOST_TEST(summed({broken, open}, {usual}, {{{"compiles", Points::whole(10)}}}) ==
               "unknown 10/15 to review");
    BOOST_TEST(summed({broken, open}, {usual}, {.whole = Points::whole(15)}) == "pass 15/15");
}

BOOST_AUTO_TEST_CASE(points_are_read_as_spreadsheets_write_them) {
    const std::string numbers[][2] = {{"7", "7"},    {"7,5", "7.5"},       {"07.50", "7.5"},
                                      {".5", "0.5"}, {"23.4375", "23.44"}, {"0.05", "0.05"}};
    for (const auto& [given, meant] : numbers) {
        BOOST_TEST(Points::read(given).value().text() == meant);
    }
    for (const char* wrong :
         {"", ".", "-1", "1e3", "1,000.5", "80%", "nan", "12345678901234567890"}) {
        BOOST_CHECK_MESSAGE(!Points::read(wrong), wrong);
    }
}

BOOST_AUTO_TEST_SUITE_END()
