#include "grade/grader.hpp"

#include "grade/checks/cases.hpp"
#include "grade/runs/launch.hpp"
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
          runs(supervisor, launchOf(supervisor, built.program, chosen.replay.limits)),
          cases(supervisor, built.program, chosen.replay, chosen.sharedNumbers) {}

    MaybeProblem operator()(BuildJudge /*judge*/) const { return build.problem; }
    MaybeProblem operator()(GameCheck check) { return games().verdictOn(check); }

    MaybeProblem operator()(SampleJudge /*judge*/) {
        return cases.checkSampleRun(games().dialect(), games().hangsBeforeAnyGame());
    }

    MaybeProblem operator()(CaseJudge judge) { return cases.check(options.cases[judge.index]); }

    MaybeProblem operator()(SourceJudge judge) {
        if (build.cFamilyFiles.empty()) {
            return Problem{Cause::SourceNotC};
        }
        try {
            if (!outline) {
                outline = outlineOf(folder, build.cFamilyFiles);
            }
        } catch (const FatalProblem& fatal) {
            return fatal.problem;
        }
        MaybeProblem problem = judgeSource(judge, *outline);
        if (auto* evidence = problem ? std::get_if<SourceEvidence>(&problem->evidence) : nullptr) {
            // What the teacher's own files do costs a student nothing.
            std::erase_if(evidence->places, [&](const SourcePlace& place) {
                return build.starterFiles.contains(place.file);
            });
            return evidence->places.empty() ? std::nullopt : problem;
        }
        return problem;
    }

    std::optional<Note> remarkOn(const Check& check) {
        const auto* judge = std::get_if<GameCheck>(&check.judge);
        return judge != nullptr ? games().remarkOn(*judge) : std::nullopt;
    }

    /// Adds what the games showed of how it plays, if any were played.
    void addHabits(GradedProgram& result) {
        if (!examination || !examination->dialect()) {
            return;
        }
        const Dialect& dialect = *examination->dialect();
        result.convention = dialect.convention.name();
        std::ranges::copy(examination->notes(), std::back_inserter(result.notes));
        if (cases.loopsAtEndOfInput(dialect)) {
            result.notes.push_back({Note::Kind::LoopsAtEndOfInput});
        }
    }

private:
    Examination& games() {
        if (!examination) {
            examination.emplace(runs, options.games);
        }
        return *examination;
    }

    BuildFolder& folder;
    const Build& build;
    const GradeOptions& options;
    Runs runs;
    CaseChecker cases;
    std::optional<Examination> examination;
    std::optional<Outline> outline;
};

/// For a hand-in of which nothing could be run. `first` is the problem of `compiles`.
GradedProgram notRun(const GradeOptions& options, const Problem& first, const Problem& others) {
    GradedProgram result;
    for (const Check& check : options.checks) {
        result.checks.push_back(check.resultFor(result.checks.empty() ? first : others));
    }
    return result;
}

GradedProgram gradeBuild(const Host& host, const GradeOptions& options, BuildFolder& folder,
                         const Build& build) {
    GradedProgram result;
    if (build.problem) {
        result = notRun(options, *build.problem, {Cause::NotBuilt});
    }
    result.name = build.displayName();
    result.files = build.files;
    result.notes = build.notes;
    if (!build.problem) {
        Judges judges(host.supervisor, folder, build, options);
        for (const Check& check : options.checks) {
            result.checks.push_back(check.resultFor(std::visit(judges, check.judge)));
            result.checks.back().remark = judges.remarkOn(check);
        }
        judges.addHabits(result);
    }
    return result;
}

/// True if it failed to build, or failed without ever being seen to work.
bool castsDoubtOnHost(const GradedProgram& result, const GradeOptions& options) {
    if (const MaybeProblem& unbuilt = result.buildProblem()) {
        return blameFor(unbuilt->cause) == Blame::Program;
    }
    bool anyRunWentWrong = false;
    for (std::size_t at = 1; at < result.checks.size(); ++at) { // The first is `compiles`.
        if (options.checks[at].readsSource()) {
            continue;
        }
        if (!result.checks[at].problem) {
            return false;
        }
        anyRunWentWrong = true;
    }
    return anyRunWentWrong;
}

/// The student's own files, each once, up to the limit for a results file.
std::vector<SourceFile> sourcesOf(const std::vector<Build>& builds) {
    std::map<std::string, std::string_view> texts;
    for (const Build& build : builds) {
        texts.insert(build.texts.begin(), build.texts.end());
    }
    std::vector<SourceFile> sources;
    std::size_t room = MAX_KEPT_SOURCE;
    for (const auto& [name, text] : texts) {
        // A file that does not fit is cut after its last whole line that does.
        const std::size_t size = text.size() <= room ? text.size() : text.rfind('\n', room) + 1;
        sources.push_back({name, std::string(text.substr(0, size)), size < text.size()});
        room -= std::min(room, size);
    }
    return sources;
}

std::vector<GradedProgram> gradePrograms(const Host& host, Canaries& canaries,
                                         const GradeOptions& options, const HandIn& handIn,
                                         const std::optional<Program>& program,
                                         std::vector<SourceFile>& sources) {
    host.supervisor.checkForSignal();
    BuildFolder folder(host);
    std::vector<Build> builds;
    if (program) {
        builds.push_back({.program = folder.adopt(*program, options.namedPaths),
                          .files = {handIn.student.name}});
    } else {
        builds = buildHandIn(folder, handIn);
    }
    sources = sourcesOf(builds);
    std::vector<GradedProgram> results;
    for (Build& build : builds) {
        results.push_back(gradeBuild(host, options, folder, build));
        build.program = {}; // Its sandbox can go.
        if (build.canary != nullptr && castsDoubtOnHost(results.back(), options)) {
            if (const MaybeProblem fault = canaries.faultOfHost(*build.canary)) {
                results.back().checks = notRun(options, *fault, *fault).checks;
            } else {
                results.back().compiler = compilerVersion(folder, *build.canary);
            }
        }
    }
    return results;
}

} // namespace

GradedHandIn gradeHandIn(const Host& host, Canaries& canaries, const GradeOptions& options,
                         const HandIn& handIn, const std::optional<Program>& program) {
    GradedHandIn result{handIn.student};
    const auto stopAt = [&](const Problem& problem) {
        GradedProgram& none = result.programs.emplace_back(notRun(options, problem, problem));
        std::ranges::transform(handIn.files, std::back_inserter(none.files), &HandInFile::name);
        std::erase(none.files, "");
    };
    try {
        result.programs = gradePrograms(host, canaries, options, handIn, program, result.sources);
    } catch (const FatalProblem& fatal) {
        stopAt(fatal.problem);
    } catch (const Interrupted&) {
        stopAt({Cause::Interrupted});
        result.programs.front().notes = {{Note::Kind::Interrupted}};
    } catch (const std::exception& error) {
        stopAt(problemWith(Cause::HostError, "", messageOf(error)));
    } catch (...) {
        stopAt({Cause::HostError});
    }
    for (GradedProgram& each : result.programs) {
        std::ranges::copy(handIn.notes, std::back_inserter(each.notes));
    }
    return result;
}

} // namespace ttt
