#include "grade/grader.hpp"

#include "grade/cases.hpp"
#include "grade/checks/rules.hpp"
#include "grade/drive/trials.hpp"
#include "io/file.hpp"
#include "io/stream.hpp"
#include "process/parallel.hpp"

#include <future>
#include <utility>

namespace ttt {
namespace {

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

Grader::Grader(const Workshop& place, const GradeOptions& chosen)
    : workshop(place), options(chosen), suite(makeSuite(chosen.thorough)) {}

Submission Grader::grade(const HandIn& handIn) const {
    std::vector<Submission> results;
    const std::string trouble = troubleFrom([&] {
        Bench bench(workshop);
        for (Build& build : buildHandIn(bench, handIn)) {
            build.check.name = "compiles";
            Submission result{
                build.name, "", build.notes, {build.check}, build.check.status == Status::Fail};
            if (build.check.passed()) {
                examine(build.program, result);
            }
            results.push_back(completed(std::move(result), "not run, because it was not built"));
        }
    });
    Submission best = trouble.empty() ? std::ranges::max(results, {}, &Submission::score)
                                      : completed({}, trouble);
    for (const Submission& other : results) {
        if (other.name != best.name) {
            best.notes.push_back(best.name + " counts; " + other.name + " scores " +
                                 std::to_string(other.score()));
        }
    }
    append(best.notes, handIn.notes);
    best.name = handIn.name;
    best.id = handIn.id;
    best.late = handIn.late;
    return best;
}

Submission Grader::grade(const std::string& name, const Program& program) const {
    Submission result{.name = name, .checks = {{"compiles", Status::Pass}}};
    const std::string trouble = troubleFrom([&] {
        Bench bench(workshop);
        examine(bench.adopt(program), result);
    });
    return completed(std::move(result), trouble);
}

void Grader::examine(const Program& program, Submission& result) const {
    const Candidate candidate{workshop.supervisor, program, options.limits};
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
