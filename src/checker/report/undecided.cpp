#include "report/undecided.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/csv.hpp"

namespace ttt {
namespace {

/// The open checks. None if most checks are open, since one whole score is then quicker to give.
std::vector<const WordedCheck*> checksToFillIn(const ScoredHandIn& handIn) {
    std::vector<const WordedCheck*> open;
    for (const WordedCheck& check : handIn.program.checks) {
        if (check.score.open) {
            open.push_back(&check);
        }
    }
    if (open.size() * 2 > handIn.program.checks.size()) {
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

} // namespace

std::string groundsFor(const ScoredHandIn& handIn) {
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
                   (score.isProposed ? score.base.text() : ""));
    summaries.push_back(visibleWithSpaces(name) + (open.empty() ? "" : " (" + open + ')'));
    if (score.isProposed) {
        proposals += "  " + visibleWithSpaces(name) + ", " + score.base.text() + ": " +
                     groundsFor(handIn) + '\n';
    }
    if (const std::string command = playCommandFor(handIn, calledAs); !command.empty()) {
        commands += "  " + command + '\n';
    }
    total = handIn.score.total;
    for (const WordedCheck* check : checksToFillIn(handIn)) {
        if (!isOneOf(check->name, columns)) {
            columns.push_back(check->name);
        }
    }
}

std::string Undecided::message() const {
    const std::string proposed = "These scores are proposed, because a program was never seen to "
                                 "work. --accept-proposed confirms them all:\n";
    return "a person must look at " + joined(summaries, ", ") + ".\n" +
           (proposals.empty() ? "" : proposed + proposals) +
           (commands.empty() ? "" : "To play them yourself:\n" + commands) + instructions() + '\n' +
           lines();
}

std::string Undecided::instructions() const {
    return "Put these lines in a file for --marks, and fill in each score, out of " + total.text() +
           (columns.empty() ? ":" : ", or only the open checks:");
}

std::string Undecided::lines() const {
    std::string text = "name,score,comment";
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
