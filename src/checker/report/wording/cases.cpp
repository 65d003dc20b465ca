#include "report/wording/cases.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/wording/changes.hpp"
#include "report/wording/stops.hpp"

#include <cstdio>
#include <set>

namespace ttt {
namespace {

struct SubtletyWords {
    Subtlety subtlety;
    std::string_view name;
    std::string_view option;
};

// --ignore-space is never offered: it takes `12 3` for `1 23`.
constexpr SubtletyWords SUBTLETY_WORDS[] = {
    {Subtlety::LineEnds, "line ends (CRLF)", "--ignore-trailing-space"},
    {Subtlety::FinalNewlines, "the newlines at the end", "--ignore-trailing-space"},
    {Subtlety::TrailingSpace, "trailing space", "--ignore-trailing-space"},
    {Subtlety::Space, "white space", "--ignore-space-change"},
    {Subtlety::LetterCase, "letter case", "--ignore-case"},
    {Subtlety::TrailingSpaceAndCase, "trailing space and letter case",
     "--ignore-trailing-space --ignore-case"},
    {Subtlety::SpaceAndCase, "white space and letter case", "--ignore-space-change --ignore-case"},
    {Subtlety::JoinedWords, "white space that joins or splits words"},
    {Subtlety::ZeroForO, "a zero for the letter O"},
    {Subtlety::Typography, "curly quotes, long dashes or the form of a letter"},
    {Subtlety::EscapeCodes, "terminal escape codes"},
    {Subtlety::Digits, "in the digits of numbers", "--tolerance "},
    {Subtlety::TypedEntries, "that the answer holds the typed entries",
     "giving it the extension .screen"},
};

const SubtletyWords& wordsFor(Subtlety subtlety) {
    return *std::ranges::find(SUBTLETY_WORDS, subtlety, &SubtletyWords::subtlety);
}

std::string optionFor(const Mismatch& mismatch) {
    return mismatch.subtlety ? std::string(wordsFor(*mismatch.subtlety).option) + mismatch.tolerance
                             : "";
}

/// As in "--ignore-case would forgive it", or nothing.
std::string forgivenessOf(const Mismatch& mismatch) {
    const std::string option = optionFor(mismatch);
    return option.empty()
               ? ""
               : option + " would forgive " + (mismatch.isOnlyDifference ? "it" : "that one");
}

std::string describeSubtlety(const Mismatch& mismatch, const std::string& cure) {
    return (mismatch.isOnlyDifference ? "The only difference is " : "The first difference is ") +
           std::string(wordsFor(*mismatch.subtlety).name) + (cure.empty() ? "" : "; " + cure) + '.';
}

constexpr std::string_view STATUS_CURE = "--ignore-exit-status would forgive it.";

bool differsOnlyInStatus(const CaseEvidence& evidence) {
    return evidence.mismatches.size() == 1 &&
           evidence.mismatches.front().kind == Mismatch::Kind::ExitStatus &&
           evidence.stop.exception.empty() && !evidence.stop.ending.relaysCrash;
}

std::string describeCharacter(char32_t character) {
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    std::string itself;
    appendUtf8(itself, character);
    return code.data() + (isPrintable(character) ? " '" + itself + '\'' : "");
}

std::string nameOfStream(const Mismatch& mismatch, Reader reader) {
    if (mismatch.stream == Stream::Written) {
        return "the file " + inQuotes(mismatch.file);
    }
    if (mismatch.stream == Stream::Stderr) {
        return "stderr";
    }
    return reader == Reader::Tester ? "stdout" : "the output";
}

std::string describeMissingNumber(const Mismatch& mismatch, const std::string& stream) {
    const std::string number = "the number " + shortened(mismatch.expected.value_or(""), 60);
    const std::string previous = shortened(mismatch.after, 60);
    switch (mismatch.seen) {
    case Mismatch::Seen::Earlier:
        return stream + " has " + number + ", but not after " + previous;
    case Mismatch::Seen::InRepetition:
        return stream + " has " + number + " only where it repeats the entries";
    case Mismatch::Seen::InPrompt:
        return stream + " has " + number + " only in a prompt";
    case Mismatch::Seen::Nowhere:
        break;
    }
    return number + " is missing from " + stream + (previous.empty() ? "" : ", after " + previous);
}

std::string describeMismatch(const Mismatch& mismatch, const CaseEvidence& evidence,
                             Reader reader) {
    const std::string stream = nameOfStream(mismatch, reader);
    const Ending& ending = evidence.stop.ending;
    switch (mismatch.kind) {
    case Mismatch::Kind::Empty:
        return stream + " is empty";
    case Mismatch::Kind::EndsTooSoon:
        return stream + " ends too soon";
    case Mismatch::Kind::GoesOn:
        return stream + " goes on after the expected end";
    case Mismatch::Kind::Broke:
        return "the program " + (reader == Reader::Tester ? describeEnding(ending, evidence.limits)
                                                          : describeStop({ending}));
    case Mismatch::Kind::LatePrompt:
        return "the program waits for an entry before it has printed this";
    case Mismatch::Kind::ExitStatus:
        return "the exit status is " + std::to_string(ending.code) + ", not " +
               std::to_string(evidence.expectedStatus);
    case Mismatch::Kind::NotUtf8:
        return "this file is not UTF-8; if the program prints UTF-8, save the file as UTF-8";
    case Mismatch::Kind::FileMissing:
        return mismatch.nearMiss.empty()
                   ? stream + " was not written, or is not a plain file"
                   : stream + " was not written, but " + inQuotes(mismatch.nearMiss) +
                         " was; letter case matters in a name";
    case Mismatch::Kind::FileTooLarge:
        return stream + " is larger than " + std::to_string(evidence.limits.outputBytes) + " bytes";
    case Mismatch::Kind::Rejected:
        return "the validator rejects " + stream;
    case Mismatch::Kind::NumberMissing:
        return describeMissingNumber(mismatch, stream);
    case Mismatch::Kind::Differs:
        break;
    }
    return stream + " differs";
}

/// Empty if there was none.
std::string describeLastError(const CaseEvidence& evidence, Reader reader) {
    const Stop& stop = evidence.stop;
    if (!stop.exception.empty()) {
        return "An exception was not caught: " + visible(stop.exception) +
               (stop.place.empty() ? "" : ", at " + stop.place);
    }
    if (evidence.lastError.empty()) {
        return "";
    }
    return (reader == Reader::Tester ? "Its stderr ends with: " : "Its error messages end with: ") +
           visible(evidence.lastError);
}

} // namespace

std::string describeMismatches(const CaseEvidence& evidence, Reader reader) {
    std::vector<std::string> lines;
    std::set<std::string> cures;
    if (evidence.isSampleRun) {
        lines.emplace_back("the assignment's sample run does not match");
    }
    const Stop& stop = evidence.stop;
    if (reader == Reader::Student && !stop.exception.empty()) { // All else follows from that.
        return joined(lines, "\n") + (lines.empty() ? "" : "\n") + "the program " +
               describeStop(stop);
    }
    for (const Mismatch& mismatch : evidence.mismatches) {
        lines.push_back((mismatch.path.empty() ? evidence.path : mismatch.path) + ':' +
                        std::to_string(mismatch.line) + ": " +
                        describeMismatch(mismatch, evidence, reader));
        if (mismatch.subtlety) {
            const std::string cure = forgivenessOf(mismatch);
            const bool isNews =
                reader == Reader::Tester && cures.insert(optionFor(mismatch)).second;
            lines.push_back(describeSubtlety(mismatch, isNews ? cure : ""));
        }
        if (const auto& pair = mismatch.lookAlikes) {
            lines.push_back("It printed " + describeCharacter(pair->second) + " where " +
                            describeCharacter(pair->first) + " is expected.");
        }
    }
    if (reader == Reader::Tester && differsOnlyInStatus(evidence)) {
        lines.push_back("That is the only difference; " + std::string(STATUS_CURE));
    }
    if (!evidence.validation.forStudent.empty()) {
        lines.push_back(evidence.validation.forStudent);
    }
    if (evidence.clockWasFixed) {
        lines.emplace_back(
            "The program reads the clock, which is fixed at 9 September 2001 so that every run "
            "is the same. That may be the reason.");
    }
    if (const std::string error = describeLastError(evidence, reader); !error.empty()) {
        lines.push_back(error);
    }
    return joined(lines, "\n");
}

FirstDifference firstDifferenceIn(const CaseEvidence& evidence) {
    const Mismatch& first = evidence.mismatches.front();
    const Stop& stop = evidence.stop;
    if (!stop.exception.empty()) {
        return {.symptom = stop.place + ' ' + stop.exception.substr(0, stop.exception.find(':'))};
    }
    if (first.kind == Mismatch::Kind::NumberMissing) {
        return {.expected = "the number " + shortened(*first.expected, 60),
                .symptom = first.file + '#'};
    }
    if (!first.expected && !first.printed) {
        const bool broke = first.kind == Mismatch::Kind::Broke;
        return {.symptom = broke ? ""
                                 : visibleLines(first.file + evidence.diff +
                                                evidence.validation.forStudent)};
    }
    const std::string where =
        first.stream == Stream::Stdout ? "" : ", in " + nameOfStream(first, Reader::Student);
    const auto shown = [&](const std::optional<std::string>& line) {
        if (!line) {
            return "nothing more" + where;
        }
        return (line->empty() ? "an empty line" : '\'' + visible(shortened(*line, 120)) + '\'') +
               where;
    };
    // Digits are left out, since one mistake gives `Sum:4` in one case and `Sum:18` in the next.
    std::string symptom = shown(first.expected) + shown(first.printed);
    std::erase_if(symptom, isDigit);
    if (first.isOnlyDifference) {
        symptom = std::to_string(static_cast<int>(*first.subtlety));
    }
    return {shown(first.expected), shown(first.printed), symptom};
}

std::string wholeSymptomOf(const CaseEvidence& evidence) {
    if (evidence.validation.answer != Validation::Answer::Accepted) {
        return ""; // Only the validator knows what is wrong.
    }
    return describeLastError(evidence, Reader::Tester) + '\n' +
           changesIn(evidence.diff, evidence.input);
}

std::string adviceOnOptions(const CaseEvidence& evidence) {
    if (differsOnlyInStatus(evidence)) {
        return std::string(STATUS_CURE);
    }
    std::vector<std::string> sentences;
    std::set<std::string> options = {""};
    for (const Mismatch& mismatch : evidence.mismatches) {
        if (options.insert(optionFor(mismatch)).second) {
            sentences.push_back(forgivenessOf(mismatch) + '.');
        }
    }
    return joined(sentences, " ");
}

std::string describeValidation(const CaseEvidence& evidence) {
    const Validation& validation = evidence.validation;
    if (validation.answer != Validation::Answer::Failed) {
        return validation.forTeacher;
    }
    return "It " + describeEnding(validation.ending, evidence.limits) +
           ", where 42 accepts and 43 rejects." +
           (validation.forTeacher.empty() ? "" : " It said: " + validation.forTeacher);
}

} // namespace ttt
