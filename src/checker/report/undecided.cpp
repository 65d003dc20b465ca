#include "report/undecided.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/csv.hpp"
#include "report/marks_columns.hpp"
#include "report/wording/scores.hpp"

namespace ttt {
namespace {

/// The open checks. None if most checks are open, since one whole score is then quicker to give.
/// None with a sweeping cause either, since filling them in would leave the score proposed.
std::vector<const WordedCheck*> checksToFillIn(const ScoredHandIn& handIn) {
    std::vector<const WordedCheck*> open;
    for (const WordedCheck& check : handIn.program.checks) {
        if (check.score.open) {
            open.push_back(&check);
        }
    }
    if (open.size() * 2 > handIn.program.checks.size() || !handIn.score.sweepingCause.empty()) {
        open.clear();
    }
    return open;
}

std::string_view firstErrorLine(std::string_view output) {
    for (const std::string_view line : splitLines(output)) {
        if (contains(lowerCase(line), "error") || contains(line, "undefined reference")) {
            return line;
        }
    }
    return takeLine(output);
}

std::string sweepIn(const ScoredHandIn& handIn) {
    std::vector<std::string> names;
    std::string_view message;
    for (const WordedCheck& check : handIn.program.checks) {
        if (check.cause == handIn.score.sweepingCause && check.points > 0) {
            message = names.empty() ? std::string_view(check.message) : message;
            names.push_back(check.name);
        }
    }
    return visible(handIn.score.sweepingCause + " fails " + joined(names, ", ") + ": " +
                   std::string(takeLine(message)));
}

/// Nothing if there are no lines.
std::string underHeading(const std::string& heading, const std::string& lines) {
    return lines.empty() ? "" : heading + ":\n" + lines;
}

} // namespace

std::string proposedScoreOf(const ScoredHandIn& handIn) {
    return fractionText(handIn.score.scaled(handIn.score.base), handIn.score.outOf);
}

std::string groundsFor(const ScoredHandIn& handIn) {
    if (!handIn.score.sweepingCause.empty()) {
        return sweepIn(handIn);
    }
    const std::vector<WordedProgram>& programs = handIn.measured->programs;
    const auto unbuilt = std::ranges::find_if(programs, &WordedProgram::failedToBuild);
    const WordedProgram& program = unbuilt != programs.end() ? *unbuilt : programs[handIn.best];
    const auto failed = std::ranges::find_if_not(program.checks, &WordedCheck::passed);
    if (failed == program.checks.end()) {
        return "";
    }
    std::string_view message = failed->message;
    const bool compilerSpoke = program.failedToBuild() && !failed->output.empty();
    const std::string_view error =
        compilerSpoke ? firstErrorLine(failed->output) : takeLine(message);
    return visible(trimmed(error)) +
           (program.compiler.empty() ? "" : " [" + program.compiler + ']');
}

std::string fewOpenChecks(const ScoredHandIn& handIn) {
    std::vector<std::string> parts;
    for (const WordedCheck* check : checksToFillIn(handIn)) {
        parts.push_back(visible(check->name) + " ?/" + std::to_string(check->points));
    }
    return joined(parts, ", ");
}

std::string playCommandFor(const ScoredHandIn& handIn, const std::string& calledAs) {
    const auto wasBuilt = [](const WordedProgram& program) { return program.compiles().passed(); };
    if (std::ranges::none_of(handIn.measured->programs, wasBuilt)) {
        return "";
    }
    std::string command;
    for (const std::string& word : handIn.measured->playArguments) {
        command += ' ' + asShellWord(visibleWithSpaces(word));
    }
    return command.empty() ? "" : asShellWord(calledAs) + " grade" + command;
}

void Undecided::add(const ScoredHandIn& handIn) {
    if (!handIn.score.needsReview) {
        return;
    }
    const std::string open = fewOpenChecks(handIn);
    const std::string& name = handIn.student.name;
    const Score& score = handIn.score;
    rows.push_back(csvCell(shared.contains(name) ? name + " (1)" : name) + ',' +
                   (score.isProposed ? score.scaled(score.base).text() : ""));
    summaries.push_back(visibleWithSpaces(name) + (open.empty() ? "" : " (" + open + ')'));
    if (score.isProposed || !score.sweepingCause.empty()) {
        std::string& list = score.sweepingCause.empty() ? neverWorked : perhapsMisread;
        list += "  " + visibleWithSpaces(name) + ", " +
                (score.isProposed ? proposedScoreOf(handIn) : handIn.scoreText()) + ": " +
                groundsFor(handIn) + '\n';
    }
    if (const std::string command = playCommandFor(handIn, calledAs); !command.empty()) {
        commands += "  " + command + '\n';
    }
    outOf = score.outOf;
    anyProposed |= score.isProposed;
    for (const WordedCheck* check : checksToFillIn(handIn)) {
        if (!isOneOf(check->name, columns)) {
            columns.push_back(check->name);
        }
    }
}

std::string Undecided::message() const {
    return "a person must look at " + joined(summaries, ", ") + ".\n" +
           underHeading("These scores are proposed, because a program was never seen to work",
                        neverWorked) +
           underHeading("These scores are held back, because " + std::string(SWEEPING_REASON),
                        perhapsMisread) +
           (anyProposed ? "--accept-proposed confirms every score that is listed above.\n" : "") +
           underHeading("To play them yourself", commands) + instructions() + '\n' + lines();
}

std::string Undecided::instructions() const {
    return "Put these lines in a file for --marks, and fill in each score, out of " + outOf.text() +
           (columns.empty() ? ":" : ", or only the open checks:");
}

std::string Undecided::lines() const {
    std::string text = "name," + scoreTitleFor(outOf) + ",comment";
    for (const std::string& id : columns) {
        text += ',' + csvCell(id);
    }
    text += '\n';
    for (const std::string& row : rows) {
        text += row + std::string(1 + columns.size(), ',') + '\n';
    }
    return text;
}

} // namespace ttt
