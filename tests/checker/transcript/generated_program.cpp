#include "generated_program.hpp"

#include "io/text.hpp"

namespace {

using StepKind = ProgramStep::Kind;

/// TEXT stands for the step's text.
struct StepForms {
    StepKind kind;
    std::string_view python;
    std::string_view bash;
    std::string_view inTranscript;
};

constexpr StepForms STEP_FORMS[] = {
    {StepKind::Line, "print('TEXT')", "echo 'TEXT'", "| TEXT"},
    {StepKind::LineWithNumber, "print('TEXT', randrange(9999), 'now')", "echo 'TEXT' $RANDOM now",
     "| TEXT \\* now"},
    {StepKind::LineWithWord, "print('TEXT', ''.join(choices('xyz', k=randrange(2, 9))))",
     "echo 'TEXT' $(tr 0-9 q-z <<<$RANDOM)", "| TEXT \\*"},
    {StepKind::SomeLines, "for n in range(randrange(6)): print('TEXT', n)",
     "for ((n = RANDOM % 6; n > 0; n--)); do echo 'TEXT'; done", "| \\..."},
    {StepKind::Error, "print('TEXT', file=stderr)", "echo 'TEXT' >&2", "! TEXT"},
    {StepKind::ErrorWithNumber, "print('TEXT', randrange(9999), file=stderr)",
     "echo 'TEXT' $RANDOM >&2", "! TEXT \\*"},
    {StepKind::FileLine, "print('TEXT', file=log)", "echo 'TEXT' >>log", "> TEXT"},
    {StepKind::FileLineWithNumber, "print('TEXT', randrange(9999), file=log)",
     "echo 'TEXT' $RANDOM >>log", "> TEXT \\*"},
    {StepKind::PromptOnStdout,
     "print('TEXT', end='', flush=True); print('got', stdin.readline(), end='')",
     "printf 'TEXT'; read -r a; echo got $a", "| TEXT{ENTRY}\n| got ENTRY"},
    {StepKind::PromptOnStderr, "print('TEXT', end='', file=stderr, flush=True); stdin.readline()",
     "printf 'TEXT' >&2; read -r", "| TEXT{ENTRY}"},
    {StepKind::UsualPrompt, "input('TEXT')", "read -rp 'TEXT'", "| TEXT{ENTRY}"},
};

const StepForms& formsOf(const ProgramStep& step) {
    return *std::ranges::find(STEP_FORMS, step.kind, &StepForms::kind);
}

std::string filledIn(std::string_view form, const ProgramStep& step) {
    return ttt::replaced(ttt::replaced(form, "TEXT", step.text), "ENTRY", step.entry);
}

} // namespace

GeneratedProgram::GeneratedProgram(unsigned seed)
    : random(seed), isPython(seed % 2 == 0), exitStatus(random() % 5 == 0 ? 3 : 0) {
    steps.push_back(newStep(StepKind::Line));
    for (auto count = 2 + random() % 9; count > 0; --count) {
        steps.push_back(newStep(STEP_FORMS[random() % std::size(STEP_FORMS)].kind));
    }
    std::ranges::shuffle(steps, random);
}

std::string GeneratedProgram::newWord() {
    std::string word;
    for (auto count = 4 + random() % 4; count > 0; --count) {
        word += static_cast<char>('a' + random() % 16);
    }
    return word;
}

ProgramStep GeneratedProgram::newStep(StepKind kind) {
    ProgramStep step{kind, newWord(),
                     std::to_string(random() % 3) + (random() % 2 == 0 ? "" : "a")};
    for (auto count = random() % 3; count > 0; --count) {
        step.text += ' ' + newWord();
    }
    constexpr std::string_view ENDS[] = {": ", "? ", "> ", ":", " "};
    step.text += step.isPrompt() ? ENDS[random() % std::size(ENDS)] : "";
    return step;
}

void GeneratedProgram::change() {
    const auto anyVaryInNumber = std::ranges::count(steps, StepKind::SomeLines, &ProgramStep::kind);
    auto step = steps.begin();
    do {
        step = steps.begin() + static_cast<std::ptrdiff_t>(random() % steps.size());
    } while (step->kind == StepKind::SomeLines);
    // A line that comes or goes beside a `\...` changes nothing that a transcript checks.
    const auto way = anyVaryInNumber > 0 ? 0 : random() % 4;
    const auto lines = std::ranges::count(steps, StepKind::Line, &ProgramStep::kind);
    if (way == 1) {
        steps.insert(step, newStep(random() % 2 == 0 ? StepKind::Line : StepKind::LineWithNumber));
    } else if (way == 2 && step->kind == StepKind::Line && lines > 1) {
        steps.erase(step);
    } else {
        step->text = newStep(step->kind).text;
    }
}

std::string GeneratedProgram::source() const {
    std::string text =
        isPython ? "from random import *\nfrom sys import *\nlog = open('log', 'w')\n" : ": >log\n";
    for (const ProgramStep& step : steps) {
        text += filledIn(isPython ? formsOf(step).python : formsOf(step).bash, step) + '\n';
    }
    const std::string status = std::to_string(exitStatus);
    return text + (isPython ? "log.close(); exit(" + status + ")\n" : "exit " + status + '\n');
}

std::string GeneratedProgram::input() const {
    std::string lines;
    for (const ProgramStep& step : steps) {
        lines += step.isPrompt() ? step.entry + '\n' : "";
    }
    return lines;
}

std::vector<std::string> GeneratedProgram::transcriptLines() const {
    std::vector<std::string> lines;
    lines.reserve(steps.size());
    for (const ProgramStep& step : steps) {
        lines.push_back(filledIn(formsOf(step).inTranscript, step));
    }
    return lines;
}

std::size_t GeneratedProgram::varyingSteps() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        transcriptLines(), [](const std::string& line) { return ttt::contains(line, "\\"); }));
}
