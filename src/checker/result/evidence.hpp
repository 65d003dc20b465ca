// What was seen, as plain data. Any text in it is a program's, a tool's or a user's, and is raw.
#pragma once

#include "base/streams.hpp"
#include "game/tictactoe.hpp"
#include "process/program.hpp"
#include "result/cause.hpp"

#include <variant>

namespace ttt {

/// The one thing that a cause is about.
struct NameEvidence {
    std::string name;   ///< A file, a header, a module, a tool or a version.
    std::string detail; ///< The package that has the tool, or what the system said.
    std::string output; ///< What a compiler printed.
};

/// How a run stopped.
struct Stop {
    Ending ending;
    std::string exception; ///< The uncaught one, if there was one.
    std::string place;     ///< The file and the line that it came from.
};

/// An entry that should have been refused.
struct EntryName {
    enum class Part { TakenCell, Row, Column, Cell, LoneLetter };

    Part part = Part::TakenCell;
    std::string text;

    auto operator<=>(const EntryName&) const = default;
};

/// How much of a check is met.
struct Parts {
    int working = 0;
    int undecided = 0;
    int all = 0;
};

/// One run of a game, up to the moment that matters.
struct GameEvidence {
    /// A bug that belongs to one check can leave another with nothing to see. A program that never
    /// names a winner, for example, cannot be seen to name the right one.
    enum class Knockon { None, NoEntryRefused, NoWinnerNamed };

    TicTacToe game;                           ///< X stands for whoever moved first.
    std::array<char, 2> marks{};              ///< The two players' letters, or 0 if not known.
    std::array<std::string, CELLS> cellNames; ///< As the program takes them.
    std::vector<EntryName> badEntries;
    std::string quote; ///< The words of the program that are at fault.
    Stop stop;
    Knockon knockon = Knockon::None;
    std::optional<Cause> firstSeen; ///< The failure that did not repeat.
    std::optional<Parts> parts;

    bool openingMayHelp = false;     ///< No prompt for a move was reached.
    bool conventionWasGiven = false; ///< By the teacher.

    std::string input;
    std::string screen;     ///< The whole dialogue, as a person saw it.
    std::string transcript; ///< The same, in the form of a file.
};

/// A difference that the eye would miss.
enum class Subtlety {
    LineEnds,
    FinalNewlines,
    TrailingSpace,
    Space,
    LetterCase,
    TrailingSpaceAndCase,
    SpaceAndCase,
    JoinedWords,
    ZeroForO,
    Typography,
    EscapeCodes,
    Digits,
    TypedEntries, ///< The answer holds them, as a screen does.
};

/// One way in which a run is not what its case expects.
struct Mismatch {
    enum class Kind {
        Differs,
        Empty,
        EndsTooSoon,
        GoesOn,
        Broke,
        LatePrompt,
        ExitStatus,
        NotUtf8,
        FileMissing,
        FileTooLarge,
        Rejected,
        NumberMissing,
    };

    /// Where the output has a number that is missing from its turn.
    enum class Seen { Nowhere, Earlier, InRepetition, InPrompt };

    Kind kind = Kind::Differs;
    std::size_t line = 0; ///< In the case's file.
    Stream stream = Stream::Stdout;
    std::string file; ///< The name of a written file.
    std::string path; ///< Where it is expected, if that is not the case's own file.

    std::optional<Subtlety> subtlety;
    bool isOnlyDifference = false;
    std::string tolerance; ///< The least that would forgive Subtlety::Digits.

    /// The expected character and the printed one, if they look alike.
    std::optional<std::pair<char32_t, char32_t>> lookAlikes;

    /// The number that is missing, or the two lines at the first difference. A line is unset if its
    /// text had already ended.
    std::optional<std::string> expected;
    std::optional<std::string> printed;
    std::string after; ///< The number before the missing one, which was found.
    Seen seen = Seen::Nowhere;
    std::string nearMiss; ///< A file that was written, whose name differs only in letter case.
};

/// What a teacher's validator made of an output.
struct Validation {
    enum class Answer { Accepted, Rejected, Failed };

    Answer answer = Answer::Accepted;
    std::string forTeacher;
    std::string forStudent;
    Ending ending;
};

struct CaseEvidence {
    std::string path; ///< Of the transcript or the answer.
    std::vector<Mismatch> mismatches;
    std::string diff;
    Stop stop;
    Limits limits;
    int expectedStatus = 0;
    std::string lastError; ///< The end of stderr, if that was not compared.
    std::string input;
    std::string sample; ///< A little of the output of a run that broke.
    std::string transcript;
    Validation validation;
    bool inputIsCut = false; ///< It is too large to be kept for every student.
    bool clockWasFixed = false;
    bool isSampleRun = false;
};

struct SourcePlace {
    std::string file;
    std::size_t line = 0;
    std::string name; ///< Of what is declared there.
};

struct SourceEvidence {
    std::vector<SourcePlace> places;
    std::string found; ///< What stands there in place of what the rule asks for.
};

using Evidence = std::variant<NameEvidence, GameEvidence, CaseEvidence, SourceEvidence>;

} // namespace ttt
