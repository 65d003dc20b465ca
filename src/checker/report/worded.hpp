// Results in words. They hold all that any format needs, and no mark is decided from them.
#pragma once

#include "io/terminal.hpp"
#include "result/graded.hpp"
#include "result/score.hpp"

namespace ttt {

/// The texts are raw: each writer makes them safe for its own format.
struct WordedCheck {
    std::string name;
    Status status = Status::Unknown;
    std::string message;
    std::string diff;
    std::string input;  ///< What was typed to show the failure.
    std::string output; ///< The end of what the program or the compiler printed.
    int points = 1;     ///< 0 makes a failure a mere note.
    bool hidden = false;
    bool inputIsCut = false;

    std::string cause;  ///< Its id, unless the check passed.
    std::string advice; ///< For the teacher: what would decide an unknown check.

    // For a student, and for a page.
    std::string expected; ///< What should have happened.
    std::string hint;
    std::string transcript;          ///< The whole dialogue, in the form of a file.
    std::string screen;              ///< The same, as a person saw it.
    std::vector<std::string> boards; ///< Nine cells after each move.
    std::vector<int> markedCells;    ///< On the last of them.

    std::optional<Parts> parts;
    bool ofSource = false; ///< It is one of the rules for the source.
    bool isCase = false;
    std::string expectedPart; ///< Of a case's first difference, as in "the line 'Sum: 4'".
    std::string printedPart;
    std::string symptom;           ///< The same for the cases that one bug fails.
    bool linesLeftUntried = false; ///< `unbeatable` has passed on only some lines of play.

    // Once its hand-in has been scored.
    std::optional<Status> measured; ///< `status` then follows the teacher's mark.
    CheckScore score;
    std::string award;         ///< Why it earns what it does, if its status does not say.
    bool isSuperseded = false; ///< After the teacher's marks, its evidence would mislead a student.

    bool passed() const { return status == Status::Pass; }
    bool isNote() const { return status == Status::Fail && points == 0; }
    Points earned() const { return passed() ? Points::whole(points) : score.earned; }

    std::string messageAndAdvice() const { return message + (advice.empty() ? "" : '\n' + advice); }

    const std::string& expectation() const {
        return expectedPart.empty() ? expected : expectedPart;
    }

    /// What stands before the message, if the check failed.
    std::string failureLabel() const {
        return measured == Status::Unknown ? "Left to the teacher because:" : "What happened:";
    }

    /// Copies only the fields that are safe to show, so that one added later is left out by
    /// default.
    WordedCheck withoutEvidence() const;

    /// The start of the input, on one line.
    std::string typedLines() const;

    /// The message, the input, the diff and the output, as safe text.
    std::string explanation(Paint paint = {}) const;
};

struct WordedProgram {
    std::string name;
    std::vector<std::string> files;
    std::string convention;
    std::vector<std::string> notes;
    std::vector<WordedCheck> checks;
    std::string compiler;

    const WordedCheck& compiles() const { return checks.front(); }
    bool failedToBuild() const { return compiles().status == Status::Fail; }
};

/// All that was measured of one hand-in. This is what a results file keeps.
struct WordedHandIn {
    Student student;
    std::vector<WordedProgram> programs;
    std::vector<SourceFile> sources;
    std::vector<std::string> playArguments; ///< With these, `grade` lets a person play it.
};

/// The program that counts, as the weights and the teacher's marks leave it.
struct ScoredHandIn {
    Student student;
    WordedProgram program;
    Score score;
    std::string comment;                    ///< The teacher's.
    std::vector<std::string> remarks;       ///< What the checks alone do not say of the score.
    const WordedHandIn* measured = nullptr; ///< None in what a student gets.
    std::size_t best = 0;                   ///< Among its programs.
    TeachersMarks marks;                    ///< As the teacher wrote them.

    /// The complete measured score that the teacher's replaces, on the same scale as the teacher's.
    std::optional<Points> overruled;

    /// As in `75/100`, or `?/100`.
    std::string scoreText() const;
    std::string failedChecks() const;

    /// As in `score=80; ties=5`, or `score out of 20=16`. Empty if the teacher gave no points.
    std::string teachersMarks() const;
};

/// Removed lines in red, added ones in green.
std::string paintedDiff(std::string_view diff, Paint paint);

/// Each line of `text` after `prefix`, ending in a line feed.
std::string indented(std::string_view text, std::string_view prefix);

} // namespace ttt
