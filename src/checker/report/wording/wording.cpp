#include "report/wording/wording.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/wording/cases.hpp"
#include "report/wording/games.hpp"
#include "report/wording/lessons.hpp"
#include "report/wording/notes.hpp"
#include "report/wording/stops.hpp"

#include <cassert>

namespace ttt {
namespace {

std::string missingIn(const NameEvidence& evidence) {
    return "cannot start " + evidence.name + ": no such program" +
           (evidence.detail.empty() ? "" : "; install it with: apt install " + evidence.detail);
}

std::string unsoundIn(const NameEvidence& evidence) {
    return "not even a tiny correct " + evidence.name + " program builds and runs on this machine";
}

/// Wrong output has one cause, but what to look for depends on how it was compared.
const Lesson& lessonFor(const Problem& problem) {
    const Lesson& usual = wordingOf(problem.cause).lesson;
    if (problem.cause != Cause::WrongOutput && problem.cause != Cause::WrongFile) {
        return usual;
    }
    const auto& evidence = std::get<CaseEvidence>(problem.evidence);
    const Mismatch::Kind kind = evidence.mismatches.front().kind;
    if (kind == Mismatch::Kind::NumberMissing) {
        return lesson::CASE_NUMBERS;
    }
    if (kind == Mismatch::Kind::LatePrompt) {
        return lesson::CASE_PROMPT;
    }
    // A file that is there needs no hint about its name.
    return evidence.diff.empty() || kind == Mismatch::Kind::FileMissing ? usual : lesson::CASE;
}

// One of these for each kind of evidence.

void explain(WordedCheck& check, const Wording& wording, const NameEvidence& evidence) {
    const Blanks blanks = {
        {"name", evidence.name},
        {"detail", evidence.detail},
        {"at", evidence.name.empty() ? "" : " at " + inQuotes(evidence.name)},
        {"unsound", unsoundIn(evidence)},
        {"missing", missingIn(evidence)},
    };
    check.message = filled(wording.message, blanks);
    check.advice = filled(wording.advice, blanks);
    check.output = evidence.output;
}

void explain(WordedCheck& check, const Wording& wording, const GameEvidence& evidence) {
    check.message = describeGame(wording.cause, evidence);
    check.advice = filled(wording.advice, blanksFrom(evidence));
    if (check.name == WINS && check.status == Status::Fail) { // Others may borrow its evidence.
        check.parts = evidence.parts;
    }
    // An exception has a hint of its own. But if a bad entry led to it, the hint on checking
    // entries helps more.
    if (!evidence.stop.exception.empty() && evidence.badEntries.empty() && !check.hint.empty()) {
        check.hint = hintOnException(evidence.stop);
    }
    showGame(check, evidence);
}

void explain(WordedCheck& check, const Wording& wording, const CaseEvidence& evidence) {
    const std::string mismatches = describeMismatches(evidence, Reader::Student);
    const Blanks blanks = {
        {"mismatches", mismatches},
        {"breakdown", mismatches},
        {"validator", describeValidation(evidence)},
        {"options", adviceOnOptions(evidence)},
        {"limit", adviceOnLimit(evidence.stop.ending)},
    };
    check.message = filled(wording.message, blanks);
    check.advice = filled(wording.advice, blanks);
    check.input = evidence.input;
    check.transcript = evidence.transcript;
    check.inputIsCut = evidence.inputIsCut;
    FirstDifference first = firstDifferenceIn(evidence);
    check.expectedPart = std::move(first.expected);
    check.printedPart = std::move(first.printed);
    check.symptom = visibleLines(first.symptom);
    if (!evidence.stop.exception.empty() && wording.cause == Cause::CaseCrash) {
        check.hint = hintOnException(evidence.stop);
    }
    check.output = evidence.sample;
    // After a crash, what it printed on the way is beside the point.
    if (isOneOf(wording.cause,
                std::array{Cause::WrongOutput, Cause::WrongFile, Cause::WordsDiffer})) {
        check.diff = evidence.diff;
    }
}

void explain(WordedCheck& check, const Wording& wording, const SourceEvidence& evidence) {
    const bool noneFound = evidence.found.empty();
    std::vector<std::string> lines;
    for (const SourcePlace& place : evidence.places) {
        const Blanks blanks = {
            {"place", place.file + ':' + std::to_string(place.line)},
            {"name", place.name},
            {"found", evidence.found},
            {"functions", noneFound ? "no function of its own"
                                    : "only one function of its own, " + evidence.found},
            {"board", noneFound ? "neither main nor anything else has a two-dimensional char array"
                                : evidence.found + " is not a two-dimensional char array"},
        };
        lines.push_back(filled(wording.message, blanks));
    }
    check.message = joined(lines, "\n");
}

/// Escapes control bytes and bad UTF-8 in the texts that are only for reading. JSON can then hold
/// them exactly, and a report from a results file is the same as one made at once.
WordedCheck storable(WordedCheck check) {
    for (std::string* text :
         {&check.message, &check.advice, &check.diff, &check.output, &check.screen}) {
        *text = visibleLines(*text);
    }
    return check;
}

} // namespace

WordedCheck wordCheck(const CheckResult& result, int points,
                      const std::vector<std::string>& files) {
    WordedCheck check{.name = result.id,
                      .status = statusOf(result.problem),
                      .points = points,
                      .hidden = result.hidden,
                      .ofSource = result.ofSource,
                      .isCase = result.isCase};
    if (const MaybeProblem& problem = result.problem) {
        assert(problem->hasFittingEvidence());
        const Wording& wording = wordingOf(problem->cause);
        check.cause = idOf(problem->cause);
        check.expected = lessonFor(*problem).expected;
        check.hint = hintOf(lessonFor(*problem), files);
        std::visit([&](const auto& evidence) { explain(check, wording, evidence); },
                   problem->evidence);
    } else if (result.remark) {
        check.message = describeNote(*result.remark);
        check.linesLeftUntried = result.remark->kind == Note::Kind::NotEveryLine;
    }
    return check;
}

WordedHandIn wordHandIn(const GradedHandIn& graded, const Weights& weights) {
    WordedHandIn worded{graded.student};
    for (const GradedProgram& program : graded.programs) {
        WordedProgram words{visibleWithSpaces(program.name), {}, visible(program.convention)};
        std::ranges::transform(program.files, std::back_inserter(words.files), visibleWithSpaces);
        for (const Note& note : program.notes) {
            words.notes.push_back(visibleWithSpaces(describeNote(note)));
        }
        for (const CheckResult& check : program.checks) {
            words.checks.push_back(storable(wordCheck(check, weights.at(check.id), program.files)));
        }
        words.compiler = visible(program.compiler);
        worded.programs.push_back(std::move(words));
    }
    for (const SourceFile& file : graded.sources) {
        worded.sources.push_back(
            {visibleWithSpaces(file.name), visibleLines(file.text), file.isCut});
    }
    return worded;
}

WordedCheck wordCase(const std::string& name, const MaybeProblem& problem) {
    if (!problem) {
        return {name, Status::Pass};
    }
    const auto& evidence = std::get<CaseEvidence>(problem->evidence);
    const bool undecided = problem->cause == Cause::ValidatorFailed;
    const bool broke = problem->cause == Cause::CaseCrash || problem->cause == Cause::CaseLoop;
    return {.name = name,
            .status = Status::Fail,
            .message = undecided ? name + ": the validator failed."
                                 : describeMismatches(evidence, Reader::Tester),
            .diff = evidence.diff,
            .input = evidence.input,
            .output = broke && !evidence.diff.empty() ? "" : evidence.sample,
            .cause = std::string(idOf(problem->cause)),
            .advice = describeValidation(evidence),
            .symptom = wholeSymptomOf(evidence)};
}

WordedCheck wordCasesNotRun(std::size_t count) {
    return {.name = std::to_string(count) + " more",
            .status = Status::Unknown,
            .message = "not run: the run was interrupted first, so this report is incomplete",
            .cause = std::string(idOf(Cause::Interrupted))};
}

std::string describeProblem(const Problem& problem) {
    return wordCheck({"", problem}, 0).message;
}

std::string cureForHost(const Problem& problem) {
    const auto* evidence = std::get_if<NameEvidence>(&problem.evidence);
    if (problem.cause == Cause::MissingTool) {
        return missingIn(*evidence);
    }
    if (problem.cause != Cause::HostUnsound) {
        return "";
    }
    return unsoundIn(*evidence) +
           ", so its failures are unknown. See that there is room in TMPDIR, that ulimit -a, " +
           "--timeout and --max-memory allow enough, and that the package " + evidence->detail +
           " works. Then grade again." +
           (evidence->output.empty()
                ? ""
                : '\n' + std::string(trimmed(indented(evidence->output, "| "))));
}

std::string describeScope(Scope scope) {
    switch (scope) {
    case Scope::BehaviourAndSource:
        return "The source is judged only on its globals, functions, constants, board and main.";
    case Scope::CasesOnly:
        return "Only the given cases are judged.";
    case Scope::CasesAndSource:
        return "Only the given cases, and the globals and functions of the source, are judged.";
    case Scope::Behaviour:
        break;
    }
    return "Only behaviour is judged, not the source itself (globals, functions, constants).";
}

} // namespace ttt
