// Each rule that turns followed games into faults, on the smallest games that call for it.
#include "checker/support/recording.hpp"
#include "grade/rule/parts.hpp"
#include "support/checks.hpp"

namespace {

using ttt::Cause;
using ttt::Fault;

/// A program with one game, whose ruling a test sets by hand.
struct OneGame {
    ttt::Records records = {.dialect = packedDialect()};
    ttt::GameRuling ruling;
    ttt::ProgramRuling soFar;

    explicit OneGame(std::string_view cells) {
        records.games.push_back(Recording(cells).followed());
        ruling = {.game = &game(), .onResult = true};
    }

    ttt::Game& game() { return records.games.front(); }

    OneGame& stoppedBy(Cause cause, std::size_t move) {
        game().observed.last = {.move = move, .exchange = move};
        ruling.onResult = false;
        ruling.finding = ttt::Finding::at(game(), game().observed.last, cause);
        return *this;
    }

    ttt::ProgramRuling ends() const {
        ttt::ProgramRuling program;
        ttt::ruleOnGameEnds(records, {ruling}, program);
        return program;
    }

    bool has(Fault fault) const { return ends().worstOf({fault}).cause.has_value(); }

    std::optional<Cause> causeOnWinner() const {
        ttt::ProgramRuling program = soFar;
        ttt::ruleOnWinners(records, {ruling}, program);
        return program.worstOf({Fault::Winner}).cause;
    }
};

/// `trial` is held against the same moves with no taken cell.
std::optional<Cause> causeAfterTakenCell(const Recording& trial) {
    const ttt::Records records{.dialect = trial.dialect,
                               .games = {Recording("0314").followed(), {trial.record}}};
    ttt::ProgramRuling ruling;
    ttt::ruleOnBadEntries(records, ruling);
    return ruling.worstOf({Fault::TakenCell}).cause;
}

} // namespace

BOOST_AUTO_TEST_SUITE(rulings)

BOOST_AUTO_TEST_CASE(a_failure_on_another_board_is_a_doubt) {
    ttt::Records records{.games = {cutShort(3, ".O./X../..X/X wins!").followed()}};
    ttt::Observation& observed = records.games[0].observed;
    const auto cause = [&] { return ttt::rulingsOn(records)[0].finding.cause; };
    BOOST_CHECK(cause() == Cause::FalseWin);
    observed.inStep = false;
    BOOST_CHECK(cause() == Cause::BoardOutOfStep);
    observed.end = ttt::Observation::End::Refused;
    BOOST_CHECK(cause() == Cause::FreeCellRefused);
}

BOOST_AUTO_TEST_CASE(a_stop_in_mid_game_must_show_an_end) {
    ttt::Records records{.games = {cutShort(3, ".O./X../..X/Hmm").followed()}};
    ttt::Observation& observed = records.games[0].observed;
    observed.end = ttt::Observation::End::Stopped;
    observed.last.news.clear();
    BOOST_CHECK(ttt::rulingsOn(records)[0].finding.cause == Cause::LostTrack);
    observed.ending = ttt::Ending();
    BOOST_CHECK(ttt::rulingsOn(records)[0].finding.cause == Cause::EarlyEnd);
}

BOOST_AUTO_TEST_CASE(a_stop_is_filed_by_its_cause) {
    BOOST_TEST(OneGame(TOP_ROW_WIN).stoppedBy(Cause::EarlyEnd, 3).has(Fault::FalseWin));
    BOOST_TEST(OneGame(TOP_ROW_WIN).stoppedBy(Cause::FreeCellRefused, 3).has(Fault::RefusedCell));
    BOOST_TEST(OneGame(TOP_ROW_WIN).stoppedBy(Cause::LostTrack, 3).has(Fault::OtherStop));
    BOOST_TEST(!OneGame(TOP_ROW_WIN).stoppedBy(Cause::LostTrack, 5).has(Fault::OtherStop));
}

BOOST_AUTO_TEST_CASE(a_blocked_ending_is_filed_by_what_blocks_it) {
    BOOST_TEST(OneGame(TOP_ROW_WIN).stoppedBy(Cause::FalseWin, 3).has(Fault::WinBlocked));
    BOOST_TEST(OneGame(TOP_ROW_WIN).stoppedBy(Cause::FalseWin, 4).has(Fault::WinBlockedByChance));
    BOOST_TEST(
        OneGame(TOP_ROW_WIN).stoppedBy(Cause::FreeCellRefused, 3).has(Fault::WinBlockedByRefusal));
    BOOST_TEST(OneGame(FULL_TIE).stoppedBy(Cause::FalseWin, 5).has(Fault::TieTakenForWin));
    BOOST_TEST(OneGame(FULL_TIE).stoppedBy(Cause::Crash, 5).has(Fault::TieBlocked));
}

BOOST_AUTO_TEST_CASE(most_wins_need_a_board_and_count_what_a_computer_prevents) {
    OneGame program(TOP_ROW_WIN);
    BOOST_TEST(!program.ends().merits.contains(ttt::Merit::MostWins));
    program.records.dialect.opponent = ttt::Opponent::Computer;
    BOOST_TEST(program.ends().merits.contains(ttt::Merit::MostWins));
    program.records.dialect.layout.reset();
    BOOST_TEST(!program.ends().merits.contains(ttt::Merit::MostWins));
}

BOOST_AUTO_TEST_CASE(endings_that_were_never_seen_do_not_pass) {
    OneGame program(FULL_TIE);
    program.records.dialect.opponent = ttt::Opponent::Computer;
    BOOST_TEST(program.has(Fault::WinBlocked));
    BOOST_TEST(!program.has(Fault::TieBlocked));
    program.stoppedBy(Cause::Crash, 3);
    BOOST_TEST(program.has(Fault::TieBlocked));
    BOOST_TEST(program.has(Fault::LastWinBlocked));

    BOOST_TEST(!program.has(Fault::GamesLeftOut));
    program.records.cutShort = true;
    BOOST_TEST(program.has(Fault::GamesLeftOut));
}

BOOST_AUTO_TEST_CASE(with_no_called_win_no_winner_is_named) {
    OneGame program(TOP_ROW_WIN);
    BOOST_CHECK(program.causeOnWinner() == Cause::WinnerNotNamed);
    program.stoppedBy(Cause::Crash, 3);
    program.soFar.add(Fault::WinBlocked, program.ruling.finding);
    BOOST_CHECK(program.causeOnWinner() == Cause::Crash);
    program.ruling.winCalled = ttt::Phrases{ttt::Phrase("O wins")};
    program.game().observed.inStep = false;
    BOOST_CHECK(program.causeOnWinner() == Cause::BoardOutOfStep);
}

BOOST_AUTO_TEST_CASE(the_computer_may_have_won_on_its_own_board) {
    const auto isCharged = [](std::string_view cells, ttt::Response response, bool missesLines) {
        OneGame program(cells);
        program.game().computer = ttt::Mark::O;
        program.game().response = response;
        program.ruling.winCalled = ttt::Phrases{ttt::Phrase("O wins")};
        if (missesLines) {
            program.soFar.add(Fault::Win, ttt::Finding::at(program.game(), {}, Cause::MissedLine));
        }
        return program.causeOnWinner() == Cause::WrongWinner;
    };
    // O is one move from a line in TOP_ROW_WIN, and has no such move here.
    const std::string_view noThreat = "03182";
    BOOST_TEST(isCharged(TOP_ROW_WIN, ttt::Response::Seen, false));
    BOOST_TEST(!isCharged(TOP_ROW_WIN, ttt::Response::AfterEnd, false));
    BOOST_TEST(!isCharged(TOP_ROW_WIN, ttt::Response::Seen, true));
    BOOST_TEST(isCharged(noThreat, ttt::Response::AfterEnd, true));
    BOOST_TEST(!isCharged(noThreat, ttt::Response::Assumed, true));
}

BOOST_AUTO_TEST_CASE(a_game_that_differs_before_the_bad_entry_is_a_doubt) {
    Recording trial = Recording("0314").after(1, "..X/.../.../Move?");
    BOOST_CHECK(causeAfterTakenCell(trial.refusingAfter(1, "Taken/Move?")) == Cause::VariesByRun);
    BOOST_CHECK(!causeAfterTakenCell(Recording("0314").refusingAfter(1, "Taken/Move?")));
}

BOOST_AUTO_TEST_CASE(a_bad_entry_must_not_end_the_game) {
    const Recording trial =
        Recording("0314").stoppingAfter(1).refusingAfter(1, "Bye").endingWith({});
    BOOST_CHECK(causeAfterTakenCell(trial) == Cause::TakenCellEndsGame);
}

BOOST_AUTO_TEST_CASE(a_question_after_a_bad_entry_is_a_doubt) {
    const auto causeAfter = [](const std::string& refusal) {
        return causeAfterTakenCell(Recording("0314").after(2, refusal).refusingAfter(1, refusal));
    };
    BOOST_CHECK(causeAfter("Try again?") == Cause::UnansweredQuestion);
    BOOST_CHECK(causeAfter("Taken/Move?") == Cause::TakenCellUpsetsGame);
}

BOOST_AUTO_TEST_SUITE_END()
