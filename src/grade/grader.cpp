#include "grade/grader.hpp"

#include "grade/drive/cases.hpp"
#include "io/stream.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// Gives each kind of check what it needs of one built program.
class Judges {
public:
    Judges(const Supervisor& supervisor, BuildFolder& place, const Build& built,
           const GradeOptions& chosen)
        : folder(place), build(built), options(chosen),
          runner(supervisor, built.program, chosen.replay.limits) {}

    Verdict operator()(BuildJudge /*judge*/) const { return build.problem; }
    Verdict operator()(GameJudge judge) { return games().judge(judge); }

    Verdict operator()(SampleJudge /*judge*/) {
        return checkSampleRun(runner, games().dialect(), options.replay);
    }

    Verdict operator()(CaseJudge judge) {
        return checkCase(runner, options.cases[judge.index], options.replay);
    }

    Verdict operator()(SourceJudge judge) {
        if (build.cFamilyFiles.empty()) {
            return Problem{Cause::SourceNotC};
        }
        try {
            if (!outline) {
                outline = outlineOf(folder, build.cFamilyFiles);
            }
        } catch (const Obstacle& obstacle) {
            return obstacle.problem;
        }
        Verdict verdict = judgeSource(judge, *outline);
        if (auto* evidence = verdict ? std::get_if<SourceEvidence>(&verdict->evidence) : nullptr) {
            // What the teacher's own files do costs a student nothing.
            std::erase_if(evidence->places, [&](const SourcePlace& place) {
                return build.starterFiles.contains(place.file);
            });
            return evidence->places.empty() ? std::nullopt : verdict;
        }
        return verdict;
    }

    /// Adds what the games showed of how it plays, if any were played.
    void addHabits(GradedHandIn& result) {
        if (!examination || !examination->dialect()) {
            return;
        }
        const Dialect& dialect = *examination->dialect();
        result.convention = dialect.convention.name();
        std::ranges::copy(examination->notes(), std::back_inserter(result.notes));
        if (loopsAtEndOfInput(runner, dialect, options.replay.limits)) {
            result.notes.push_back({Note::Kind::LoopsAtEndOfInput});
        }
    }

private:
    Examination& games() {
        return examination ? *examination : examination.emplace(runner, options.games);
    }

    BuildFolder& folder;
    const Build& build;
    const GradeOptions& options;
    Runner runner;
    std::optional<Examination> examination;
    std::optional<Outline> outline;
};

/// For a hand-in of which nothing could be run. `first` is the problem of `compiles`.
GradedHandIn notRun(const GradeOptions& options, const Problem& first, const Problem& others) {
    GradedHandIn result;
    for (const Check& check : options.checks) {
        result.checks.push_back({check.id, result.checks.empty() ? first : others, check.hidden});
    }
    return result;
}

GradedHandIn gradeBuild(const Host& host, const GradeOptions& options, BuildFolder& folder,
                        const Build& build) {
    GradedHandIn result;
    if (build.problem) {
        result = notRun(options, *build.problem, {Cause::NotBuilt});
    }
    result.name = build.displayName();
    result.notes = build.notes;
    if (!build.problem) {
        Judges judges(host.supervisor, folder, build, options);
        for (const Check& check : options.checks) {
            result.checks.push_back({check.id, std::visit(judges, check.judge), check.hidden});
        }
        judges.addHabits(result);
    }
    return result;
}

/// True if it failed to build, or failed without ever being seen to work.
bool castsDoubtOnHost(const GradedHandIn& result, const GradeOptions& options) {
    if (const Verdict& unbuilt = result.checks.front().verdict) {
        return blameFor(unbuilt->cause) == Blame::Program;
    }
    bool anyRunWentWrong = false;
    for (std::size_t at = 1; at < result.checks.size(); ++at) {
        if (std::holds_alternative<SourceJudge>(options.checks[at].judge)) {
            continue;
        }
        if (!result.checks[at].verdict) {
            return false;
        }
        anyRunWentWrong = true;
    }
    return anyRunWentWrong;
}

GradedHandIn bestOf(const std::vector<GradedHandIn>& results, const Weights& weights) {
    // A program that we could not build may be the real one, so only full marks outrank it. Of
    // equal scores, one that may yet rise is the better.
    const auto rankOf = [&](const GradedHandIn& result) {
        const Score score = scoreOf(result.checks, weights);
        const bool unbuilt = statusOf(result.checks.front().verdict) == Status::Unknown;
        return std::tuple(score.verdict == Status::Pass, unbuilt, score.points, score.needsReview);
    };
    const auto winner = std::ranges::max_element(results, {}, rankOf);
    GradedHandIn best = *winner;
    for (const GradedHandIn& other : results) {
        if (&other != &*winner) {
            const Score score = scoreOf(other.checks, weights);
            best.notes.push_back({score.needsReview ? Note::Kind::OtherProgramUndecided
                                                    : Note::Kind::OtherProgramScores,
                                  {best.name, other.name, std::to_string(score.points)}});
        }
    }
    return best;
}

GradedHandIn gradePrograms(const Host& host, Canaries& canaries, const GradeOptions& options,
                           const HandIn& handIn, const std::optional<Program>& program) {
    host.supervisor.checkForSignal();
    BuildFolder folder(host);
    std::vector<Build> builds;
    if (program) {
        builds.push_back({.program = folder.adopt(*program)});
    } else {
        builds = buildHandIn(folder, handIn);
    }
    std::vector<GradedHandIn> results;
    for (Build& build : builds) {
        results.push_back(gradeBuild(host, options, folder, build));
        build.program = {}; // Its sandbox can go.
        if (build.canary != nullptr && castsDoubtOnHost(results.back(), options)) {
            if (const Verdict fault = canaries.faultOfHost(*build.canary)) {
                results.back().checks = notRun(options, *fault, *fault).checks;
            }
        }
    }
    return bestOf(results, options.weights);
}

} // namespace

GradedHandIn gradeHandIn(const Host& host, Canaries& canaries, const GradeOptions& options,
                         const HandIn& handIn, const std::optional<Program>& program) {
    const auto stoppedBy = [&](const Problem& problem) {
        return notRun(options, problem, problem);
    };
    GradedHandIn result;
    try {
        result = gradePrograms(host, canaries, options, handIn, program);
    } catch (const Obstacle& obstacle) {
        result = stoppedBy(obstacle.problem);
    } catch (const Interrupted&) {
        result = stoppedBy({Cause::Interrupted});
        result.notes = {{Note::Kind::Interrupted}};
    } catch (const std::exception& error) {
        result = stoppedBy(problemWith(Cause::HostError, "", messageOf(error)));
    } catch (...) {
        result = stoppedBy({Cause::HostError});
    }
    std::ranges::copy(handIn.notes, std::back_inserter(result.notes));
    result.name = handIn.name;
    result.id = handIn.id;
    result.late = handIn.late;
    return result;
}

} // namespace ttt
