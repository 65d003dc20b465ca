// Results as data. `replay` yields a WordedCheck per case, and `grade` a WordedHandIn per hand-in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

enum class Status { Pass, Fail, Unknown };

std::string_view statusName(Status status);

/// The texts are raw: each writer makes them safe for its own format.
struct WordedCheck {
    std::string name;
    Status status = Status::Unknown;
    std::string message;
    std::string diff;
    std::string input;  ///< What was typed to show the failure.
    std::string output; ///< The end of what the program or the compiler printed.
    int points = 1;     ///< 0 makes a failure a mere note.

    std::string advice; ///< For the teacher: what would decide an unknown check.

    // For a student, and for a page.
    std::string expected; ///< What should have happened.
    std::string hint;
    std::string transcript;          ///< The whole dialogue, in the form of a file.
    std::string screen;              ///< The same, as a person saw it.
    std::vector<std::string> boards; ///< Nine cells after each move.
    std::vector<int> markedCells;    ///< On the last of them.

    bool passed() const { return status == Status::Pass; }
    int score() const { return passed() ? points : 0; }

    /// The start of the input, on one line.
    std::string typedLines() const;

    /// The message, the input, the diff and the output, as safe text.
    std::string explanation() const;
};

struct WordedHandIn {
    std::string name;
    std::string convention;
    std::vector<std::string> notes;
    std::vector<WordedCheck> checks;
    bool failedToBuild = false;
    std::string id; ///< The course site's.
    bool late = false;

    Status verdict() const;
    int score() const;
    int maxScore() const;

    /// The score is only a lower bound, until a person has looked.
    bool needsReview() const;

    /// As in `75/100`, or `?/100`.
    std::string scoreText() const;
    std::string failedChecks() const;
};

constexpr std::string_view SOURCE_NOT_JUDGED =
    "Only behaviour is judged, not the source itself (globals, functions, constants).";

/// As text in XML or HTML. One control byte or bad UTF-8 sequence would make a reader drop the
/// file.
std::string asMarkup(std::string_view text);

/// Each line of `text` after `prefix`, ending in a line feed.
std::string indented(std::string_view text, std::string_view prefix);

} // namespace ttt
