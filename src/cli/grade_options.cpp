#include "cli/grade_options.hpp"

#include "cli/class_cases.hpp"
#include "cli/spelling.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

Words idsOf(const std::vector<Check>& checks) {
    Words ids;
    std::ranges::transform(checks, std::back_inserter(ids), &Check::id);
    return ids;
}

void addChecks(const Arguments& arguments, ClassOptions& options) {
    const bool playsGames = !arguments.has("cases-only");
    const bool readsSource = arguments.has("source-rules");
    std::vector<ClassCase> cases =
        classCasesFrom(arguments, idsOf(checksFor(playsGames, readsSource, {})));
    const auto checksWith = [&] {
        Words names;
        std::ranges::transform(cases, std::back_inserter(names), &ClassCase::name);
        return checksFor(playsGames, readsSource, names);
    };
    for (const ClassCase& each : cases) {
        options.cases.push_back(loadCase(each.files));
        options.caseFiles.push_back(each.files);
    }
    options.checks = checksWith();
    for (Check& check : options.checks) {
        const auto* judge = std::get_if<CaseJudge>(&check.judge);
        check.hidden = judge != nullptr && cases[judge->index].hidden;
        options.weights[check.id] = check.points;
    }
    // Spreadsheets rely on the order of the columns, in which case 10 comes before case 2.
    std::ranges::sort(cases, {},
                      [](const ClassCase& each) { return std::tie(each.hidden, each.files.path); });
    options.csvColumns = idsOf(checksWith());
    if (readsSource) {
        options.scope = Scope::BehaviourAndSource;
    } else if (!playsGames) {
        options.scope = Scope::CasesOnly;
    }
}

void setPoints(const std::string& setting, ClassOptions& options) {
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

ClassOptions gradeOptionsFrom(const Arguments& arguments) {
    ClassOptions options{{replayOptionsFrom(arguments)}};
    options.replay.limits.perReply = true;
    if (const auto index = arguments.choice<std::size_t>("convention", CONVENTION_NAMES)) {
        options.games.hints.convention = CONVENTION_NAMES[*index];
    }
    options.games.hints.before = arguments.all("before");
    if (arguments.has("thorough")) {
        std::ranges::copy(coveringGames(), std::back_inserter(options.games.suite));
    }
    if (arguments.has("cases-only") && !arguments.has("expect") && !arguments.has("hidden")) {
        throw std::runtime_error("--cases-only needs the cases, from --expect or --hidden");
    }
    addChecks(arguments, options);
    for (const std::string& setting : arguments.all("points")) {
        setPoints(setting, options);
    }
    return options;
}

HostOptions hostOptionsFrom(const Arguments& arguments) {
    HostOptions options{!arguments.has("no-sandbox"),
                        userFrom(arguments),
                        dataFoldersFrom(arguments),
                        {},
                        starterFrom(arguments)};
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
