#include "report/wording/notes.hpp"

#include "base/text.hpp"
#include "report/wording/table.hpp"

#include <cassert>

namespace ttt {
namespace {

struct NoteWords {
    Note::Kind kind;
    std::string_view form; ///< `{1}` is the first argument, and `{all}` is a list of them.
};

constexpr NoteWords NOTE_WORDS[] = {
    {Note::Kind::SavedAsText, "forgiven: the source is saved as {1}"},
    {Note::Kind::SavedAsUtf16, "forgiven: the source is saved as UTF-16"},
    {Note::Kind::HeaderCase, "forgiven: {1} is included as {2}"},
    {Note::Kind::StandIn, "forgiven: {1} is replaced by a stand-in"},
    {Note::Kind::ConsoleCommand, "forgiven: system(\"{1}\"), which does nothing here"},
    {Note::Kind::VoidMain, "forgiven: void main"},
    {Note::Kind::HeadersLeftOut, "forgiven: standard headers left out, or Visual Studio's dialect"},
    {Note::Kind::NotReallyC, "forgiven: {1} is not C, and was built as C++"},
    {Note::Kind::BuiltToStandard, "built as {1}"},
    {Note::Kind::DataLeftOut,
     "past 100 data files or 4 MiB, the largest were left out, from {1} on"},
    {Note::Kind::ReplacedByStarter, "the teacher's copy of {1} was used"},

    {Note::Kind::ChangesReplaced,
     "the teacher's copy of {1} was used, so the changes in it did not count"},
    {Note::Kind::TypedBefore, "typed before each game: {all}"},
    {Note::Kind::TypedWithMoves, "typed with each player's moves: {all}"},
    {Note::Kind::OMovesFirst, "O moves first"},
    {Note::Kind::WaitsAfterGame, "waits after the game, as if to play again"},
    {Note::Kind::FinalBoardTwice, "shows the final board twice"},
    {Note::Kind::TieWhenHopeless, "calls a tie once nobody can win"},
    {Note::Kind::BreaksAfterResult, "crashes or hangs after announcing the result"},
    {Note::Kind::LoopsAtEndOfInput, "loops forever when input ends"},
    {Note::Kind::Erratic, "answers the same entries differently from run to run"},

    {Note::Kind::FinishesSeen, "{1} of the {2} endings were seen"},
    {Note::Kind::EveryLine, "every line of play was tried"},
    {Note::Kind::EveryLineOfEachSeed, "every line of play was tried, under each of {1} seeds"},
    {Note::Kind::NotEveryLine, "it lost none of {1} games, but not every line of play was tried"},

    {Note::Kind::OlderAttempt, "an older attempt was passed over"},
    {Note::Kind::OtherProgramScores, "{1} counts; {2} scores {3}"},
    {Note::Kind::OtherProgramUndecided, "{1} counts; {2} could not be graded fully"},
    {Note::Kind::Interrupted,
     "not graded: the run was interrupted first, so this report is incomplete"},
};

} // namespace

std::string describeNote(const Note& note) {
    constexpr std::string_view NUMBERS[] = {"1", "2", "3"};
    Blanks blanks = {{"all", '"' + joined(note.arguments, "\", \"") + '"'}};
    for (std::size_t at = 0; at < std::min(note.arguments.size(), std::size(NUMBERS)); ++at) {
        blanks[NUMBERS[at]] = note.arguments[at];
    }
    const NoteWords* words = std::ranges::find(NOTE_WORDS, note.kind, &NoteWords::kind);
    assert(words != std::end(NOTE_WORDS));
    return filled(words->form, blanks);
}

} // namespace ttt
