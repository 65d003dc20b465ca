#include "grade/cases.hpp"

#include "embedded.hpp"
#include "io/text.hpp"
#include "process/sandbox.hpp"
#include "transcript/judge.hpp"

namespace ttt {
namespace {

constexpr std::string_view NOT_RUN =
    "not run, because the program has timed out before; --timeout gives it longer";

Run runCase(const Candidate& candidate, const Case& wanted) {
    Program program = candidate.program;
    program.words.insert(program.words.end(), wanted.expected.args.begin(),
                         wanted.expected.args.end());
    return runOnPipes(candidate.supervisor, program, wanted.input, candidate.limits);
}

Check judged(const Case& wanted, const Run& run, Leniency leniency, const Limits& limits) {
    return judgeRun(wanted, {run}, {limits, leniency});
}

} // namespace

Check checkWording(const Candidate& candidate, const Discovery& discovery, Leniency leniency) {
    constexpr std::string_view DIFFERS = "the assignment's sample run does not match";
    if (discovery.hung) {
        return {"wording", Status::Unknown, std::string(NOT_RUN)};
    }
    const auto& protocol = discovery.protocol;
    if (protocol && (protocol->convention.lowest != "11" || !protocol->routine.before.empty() ||
                     protocol->routine.question)) {
        return {"wording", Status::Fail,
                std::string(DIFFERS) + ": the program takes other entries"};
    }
    const Case sample = transcriptCase(std::string(embedded::SAMPLE_RUN), "sample.transcript");
    Run run = runCase(candidate, sample);
    if (run.ending.exited()) {
        run.ending.code = 0; // The assignment says nothing about exit statuses.
    }
    leniency.space = true;
    Check check = judged(sample, run, leniency, candidate.limits);
    check.name = "wording";
    if (check.status == Status::Fail) {
        check.message = std::string(DIFFERS) + '\n' + check.message;
    }
    return check;
}

std::vector<Check> checkExpected(const Candidate& candidate,
                                 const std::vector<std::pair<std::string, Case>>& cases,
                                 Leniency leniency, bool hung) {
    std::vector<Check> checks;
    for (const auto& [name, wanted] : cases) {
        Check check{"", Status::Unknown, std::string(NOT_RUN)};
        if (!hung) {
            const Run run = runCase(candidate, wanted);
            hung = run.ending.kind == Ending::Kind::TimedOut;
            check = judged(wanted, run, leniency, candidate.limits);
        }
        check.name = name;
        checks.push_back(std::move(check));
    }
    return checks;
}

bool loopsAtEndOfInput(const Candidate& candidate, const Protocol& protocol) {
    // This is only for a note, so it gets less patience than a check.
    Limits limits = candidate.limits;
    limits.time = std::min<std::chrono::duration<double>>(limits.time, std::chrono::seconds(2));
    limits.outputBytes = std::min<std::size_t>(limits.outputBytes, 1 << 17);
    std::string input;
    const Lines move = protocol.routine.question ? Lines() : protocol.convention.move({0, 0});
    for (const Lines& lines : {protocol.routine.before, move}) {
        input += lines.empty() ? "" : joined(lines, "\n") + '\n';
    }
    const Ending ending = runOnPipes(candidate.supervisor, candidate.program, input, limits).ending;
    return ending.flooded() || ending.kind == Ending::Kind::TimedOut;
}

} // namespace ttt
