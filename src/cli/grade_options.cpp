#include "cli/grade_options.hpp"

#include "cli/messages.hpp"
#include "cli/spelling.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "transcript/cases/find_cases.hpp"

#include <filesystem>

namespace ttt {
namespace {

Words checkNames(const GradeOptions& options) {
    Words names;
    std::ranges::transform(options.checklist(), std::back_inserter(names), &WordedCheck::name);
    return names;
}

/// Names each case by its file, or by its path where that is taken.
void addExpectedCases(const Words& paths, GradeOptions& options) {
    for (const CaseFiles& files : findCases(paths, {printWarning})) {
        const std::string stem = std::filesystem::path(files.path).stem();
        options.expected.emplace_back(isOneOf(stem, checkNames(options)) ? files.path : stem,
                                      loadCase(files));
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
    if (const Words names = checkNames(options); !isOneOf(name, names)) {
        const auto intended = intendedWord(name, names);
        throw std::runtime_error("--points: there is no check " + inQuotes(name) +
                                 (intended ? "; did you mean " + inQuotes(*intended) + '?'
                                           : "; the checks are " + joined(names, ", ")));
    }
    options.points[name] = value;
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
    options.sourceRules = arguments.has("source-rules");
    options.casesOnly = arguments.has("cases-only");
    if (options.casesOnly && !arguments.has("expect")) {
        throw std::runtime_error("--cases-only needs the cases, from --expect");
    }
    if (arguments.has("expect")) {
        addExpectedCases(arguments.all("expect"), options);
    }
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
