#include "cli/grade_options.hpp"

#include "cli/messages.hpp"
#include "cli/spelling.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "transcript/cases/find_cases.hpp"

#include <filesystem>

namespace ttt {
namespace {

Words idsOf(const std::vector<Check>& checks) {
    Words ids;
    std::ranges::transform(checks, std::back_inserter(ids), &Check::id);
    return ids;
}

/// Names each case by its file, or by its path where that is taken.
void addChecks(const Arguments& arguments, GradeOptions& options) {
    const bool playsGames = !arguments.has("cases-only");
    const bool readsSource = arguments.has("source-rules");
    const Words builtIn = idsOf(checksFor(playsGames, readsSource, {}));
    Words names;
    if (arguments.has("expect")) {
        for (const CaseFiles& files : findCases(arguments.all("expect"), {printWarning})) {
            const std::string stem = std::filesystem::path(files.path).stem();
            names.push_back(isOneOf(stem, builtIn) || isOneOf(stem, names) ? files.path : stem);
            options.cases.push_back(loadCase(files));
        }
    }
    options.checks = checksFor(playsGames, readsSource, names);
    for (const Check& check : options.checks) {
        options.weights[check.id] = check.points;
    }
    if (readsSource) {
        options.scope = Scope::BehaviourAndSource;
    } else if (!playsGames) {
        options.scope = Scope::CasesOnly;
    }
}

void setPoints(const std::string& setting, GradeOptions& options) {
    const std::size_t equals = setting.rfind('=');
    const int value =
        equals == std::string::npos ? -1 : wholeNumber(setting.substr(equals + 1)).value_or(-1);
    if (value < 0 || value > 10000) {
        throw badValue("points", setting, "CHECK=N, with N from 0 to 10000");
    }
    const std::string name = setting.substr(0, equals);
    if (const Words names = idsOf(options.checks); !isOneOf(name, names)) {
        const auto intended = intendedWord(name, names);
        throw std::runtime_error("--points: there is no check " + inQuotes(name) +
                                 (intended ? "; did you mean " + inQuotes(*intended) + '?'
                                           : "; the checks are " + joined(names, ", ")));
    }
    options.weights[name] = value;
}

} // namespace

GradeOptions gradeOptionsFrom(const Arguments& arguments) {
    GradeOptions options{replayOptionsFrom(arguments)};
    options.replay.limits.perReply = true;
    if (const auto index = arguments.choice<std::size_t>("convention", CONVENTION_NAMES)) {
        options.games.hints.convention = CONVENTION_NAMES[*index];
    }
    options.games.hints.before = arguments.all("before");
    if (arguments.has("thorough")) {
        std::ranges::copy(coveringGames(), std::back_inserter(options.games.suite));
    }
    if (arguments.has("cases-only") && !arguments.has("expect")) {
        throw std::runtime_error("--cases-only needs the cases, from --expect");
    }
    addChecks(arguments, options);
    for (const std::string& setting : arguments.all("points")) {
        setPoints(setting, options);
    }
    return options;
}

HostOptions hostOptionsFrom(const Arguments& arguments) {
    HostOptions options{!arguments.has("no-sandbox"), userFrom(arguments),
                        dataFoldersFrom(arguments)};
    if (const auto command = arguments.text("compile")) {
        options.compileCommand = splitArguments(*command);
        if (options.compileCommand.empty()) {
            throw badValue("compile", *command, "a command");
        }
        resolveProgram(options.compileCommand);
    }
    return options;
}

} // namespace ttt
