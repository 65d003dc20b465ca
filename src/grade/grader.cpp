#include "grade/grader.hpp"

#include "grade/input_checks.hpp"
#include "grade/rule_checks.hpp"
#include "grade/text_checks.hpp"
#include "io/file.hpp"
#include "io/stream.hpp"
#include "process/parallel.hpp"

#include <future>
#include <utility>

namespace ttt {
namespace {

constexpr std::size_t PROGRAM_SCRATCH_MEBIBYTES = 16;

template <typename Item>
void append(std::vector<Item>& items, std::vector<Item> more) {
    std::ranges::move(more, std::back_inserter(items));
}

Games playSuite(const Candidate& candidate, const Protocol& protocol, const Habits& habits,
                const Suite& suite, const GradeOptions& options) {
    const std::array all = {&suite.wins, &suite.lateWins, &suite.ties, &suite.triples,
                            &suite.positions};
    std::size_t total = 0;
    for (const Series* series : all) {
        total += series->size();
    }
    Games games;
    for (const Series* series : all) {
        const std::size_t before = games.seen.size();
        const auto play = [&](std::size_t index) {
            return observe(candidate, protocol, habits, (*series)[index]);
        };
        inParallel(series->size(), options.jobs, play, [&](Observation seen) {
            games.seen.push_back(std::move(seen));
            if (options.onProgress) {
                options.onProgress(games.seen.size(), total);
            }
            return !games.seen.back().timedOut(); // The rest would probably hang as well.
        });
        if (series == &suite.triples || series == &suite.positions) {
            games.allTriplesPlayed &= games.seen.size() - before == series->size();
        }
    }
    return games;
}

/// Runs `work`, and gives the reason if the machine, and not the submission, let it down.
template <typename Work>
std::string troubleFrom(Work work) {
    try {
        work();
        return "";
    } catch (const Interrupted&) {
        throw;
    } catch (const std::runtime_error& error) {
        return std::string("it could not be graded: ") + messageOf(error);
    }
}

} // namespace

Grader::Grader(const Supervisor& owner, const GradeOptions& chosen, bool needsCompiler)
    : supervisor(owner), options(chosen), suite(makeSuite(chosen.thorough)) {
    if (options.sandboxed) {
        sandbox.emplace(supervisor, options.user);
    }
    if (needsCompiler) {
        compiler.emplace(supervisor, sandbox ? &*sandbox : nullptr, options.compileCommand,
                         options.user);
    }
}

Submission Grader::grade(const HandIn& handIn) const {
    if (handIn.kind == HandIn::Kind::Executable) {
        return grade(handIn.name, Program{{handIn.files.front().path}});
    }
    if (handIn.kind == HandIn::Kind::Unusable || !compiler) {
        return completed({handIn.name}, handIn.problem);
    }
    Submission result{.name = handIn.name, .notes = handIn.notes};
    const std::string trouble = troubleFrom([&] {
        const ScratchFolder folder(supervisor);
        const Build built = compiler->build(handIn, folder.path());
        append(result.notes, built.notes);
        result.checks = {built.check};
        result.failedToBuild = built.check.status == Status::Fail;
        if (built.check.passed()) {
            const Share share{built.executable, sandbox ? "/submission/program" : built.executable};
            examine({{share.to}}, {share}, result);
        }
    });
    return completed(std::move(result),
                     trouble.empty() ? "not run, because it was not built" : trouble);
}

Submission Grader::grade(const std::string& name, const Program& program) const {
    Submission result{.name = name, .checks = {{"compiles", Status::Pass}}};
    const std::string trouble = troubleFrom([&] {
        const ScratchFolder folder(supervisor);
        makeReadableByAll(folder.path());
        examine(program, sandbox ? sharesFor(program, folder.path()) : std::vector<Share>(),
                result);
    });
    return completed(std::move(result), trouble);
}

void Grader::examine(Program program, const std::vector<Share>& shares, Submission& result) const {
    program.repeatable = true;
    if (sandbox) {
        program.room = sandbox->room(shares, PROGRAM_SCRATCH_MEBIBYTES);
        std::ranges::transform(program.words, program.words.begin(), pathInside);
    } else {
        program.user = options.user;
    }
    const Candidate candidate{supervisor, program, options.limits};
    const Discovery discovery = discover(candidate, options.hints);
    if (const std::optional<Protocol>& protocol = discovery.protocol) {
        const Habits habits(candidate, *protocol);
        // Each bad entry depends on those before it, so they overlap with the games and not each
        // other.
        auto badEntries = std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred,
                                     [&] { return inputChecks(candidate, *protocol, habits); });
        const Games games = playSuite(candidate, *protocol, habits, suite, options);
        result.convention = protocol->convention.name();
        append(result.checks, ruleChecks(games, *protocol, habits, options.limits));
        append(result.checks, badEntries.get());
        append(result.notes, notesOn(games, *protocol));
        if (loopsAtEndOfInput(candidate, *protocol)) {
            result.notes.emplace_back("loops forever when input ends");
        }
    } else {
        for (const CheckWeight& check : STANDARD_CHECKS) {
            if (check.name != "compiles" && check.name != "wording") {
                result.checks.push_back({std::string(check.name), Status::Unknown,
                                         discovery.obstacle, "", discovery.evidence.input,
                                         discovery.evidence.output});
            }
        }
    }
    result.checks.push_back(checkWording(candidate, discovery, options.leniency));
    append(result.checks,
           checkExpected(candidate, options.expected, options.leniency, discovery.hung));
}

/// Gives every submission the same checks in the same order, with their points.
Submission Grader::completed(Submission partial, const std::string& whyUnknown) const {
    std::vector<Check> made = std::exchange(partial.checks, {});
    const auto add = [&](const std::string& name) {
        const auto found = std::ranges::find(made, name, &Check::name);
        partial.checks.push_back(found != made.end() ? *found
                                                     : Check{name, Status::Unknown, whyUnknown});
        partial.checks.back().points = options.points.at(name);
    };
    for (const CheckWeight& check : STANDARD_CHECKS) {
        add(std::string(check.name));
    }
    for (const auto& [name, wanted] : options.expected) {
        add(name);
    }
    return partial;
}

} // namespace ttt
