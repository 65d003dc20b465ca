#include "cli/idle_options.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/grade_options.hpp"
#include "cli/messages.hpp"
#include "submission/files.hpp"

#include <algorithm>
#include <filesystem>

namespace ttt {
namespace {

/// `names` are separated by spaces. Those that were not given are passed over.
void warnOfIdle(const Arguments& arguments, std::string_view names, const std::string& reason) {
    for (const std::string_view name : splitWords(names)) {
        if (arguments.has(std::string(name))) {
            printWarning("--" + std::string(name) + " has no effect, because " + reason);
        }
    }
}

/// The names of the options on the command line, less those in `except`.
Words typedOptions(const Arguments& arguments, std::string_view except) {
    Words names;
    for (const std::span<const Option> group : allGradeOptions()) {
        for (const Option& option : group) {
            if (arguments.isOnCommandLine(option.name) &&
                !isOneOf(std::string_view(option.name), splitWords(except))) {
                names.emplace_back(option.name);
            }
        }
    }
    return names;
}

/// With `--marks a.csv --marks b.csv`, the marks of a.csv would be lost in silence.
void warnOfReplacedValues(const Arguments& arguments) {
    constexpr std::string_view REPEATABLE = "points hidden format output expect only before files";
    for (const std::string& name : typedOptions(arguments, REPEATABLE)) {
        const Words values = arguments.all(name);
        for (const std::string& value : values) {
            if (value != values.back()) {
                printWarning("--" + name + ' ' + inQuotes(value) +
                             " has no effect, because only the last --" + name + " counts");
            }
        }
    }
}

void warnOfIdleComparisons(const Arguments& arguments, const std::vector<Case>& cases) {
    const auto expectsOnlyStdout = [](const Case& each) { return each.expectations.size() == 1; };
    // --ignore-case is not among these, because the game's check `wording` heeds it too.
    const std::string comparisons = "ignore-trailing-space ignore-space-change ignore-space "
                                    "tolerance absolute-tolerance numbers";
    if (cases.empty()) {
        warnOfIdle(arguments, comparisons + " terminal ignore-exit-status validator",
                   "it is for the cases of --expect and --hidden, and there are none");
    } else if (arguments.has("validator") && std::ranges::all_of(cases, expectsOnlyStdout)) {
        warnOfIdle(arguments, comparisons + (arguments.has("cases-only") ? " ignore-case" : ""),
                   "--validator judges all that the cases expect");
    }
}

void warnOfIdleBuilding(const Arguments& arguments, const std::vector<HandIn>& handIns) {
    const auto holdOnly = [&](const auto& isKind) {
        return std::ranges::all_of(handIns, [&](const HandIn& handIn) {
            return std::ranges::all_of(handIn.files, isKind);
        });
    };
    const auto isPythonOrJava = [](const HandInFile& file) {
        return hasExtension(file.name, ".py .java");
    };
    if (!arguments.program().empty()) {
        warnOfIdle(arguments, "compile starter", "a program after -- is not built");
    } else if (!arguments.has("starter") && holdOnly(isPythonOrJava)) {
        warnOfIdle(arguments, "compile", "no hand-in is in C or C++");
    }
}

void warnOfIdleSorting(const Arguments& arguments) {
    const auto holdsFiles = [](const std::string& path) {
        return std::filesystem::is_directory(path) || isArchiveName(path);
    };
    if (std::ranges::none_of(arguments.operands(), holdsFiles)) {
        // A settings file may describe the class, and still serve for a look at one file.
        if (arguments.isOnCommandLine("single")) {
            warnOfIdle(arguments, "single", "no folder or archive is graded");
        }
        if (arguments.isOnCommandLine("layout")) {
            warnOfIdle(arguments, "layout", "no folder or archive is graded");
        }
    } else if (arguments.has("single") && arguments.isOnCommandLine("layout")) {
        warnOfIdle(arguments, "layout", "--single takes each folder for one hand-in");
    }
}

} // namespace

void warnOfIdleInGrading(const Arguments& arguments, const std::vector<Case>& cases,
                         const std::vector<HandIn>& handIns) {
    if (arguments.has("cases-only")) {
        warnOfIdle(arguments, "opponent thorough convention before", "--cases-only plays no game");
    }
    warnOfIdleComparisons(arguments, cases);
    warnOfIdleBuilding(arguments, handIns);
    warnOfIdleSorting(arguments);
}

void warnOfIdleInPlay(const Arguments& arguments) {
    constexpr std::string_view HEEDED = "play only config single layout compile starter files user "
                                        "timeout max-output max-memory no-sandbox";
    warnOfIdle(arguments, joined(typedOptions(arguments, HEEDED), " "),
               "--play leaves the game to you, and grades nothing");
    warnOfReplacedValues(arguments);
}

void warnOfIdleInReports(const Arguments& arguments, const Destinations& destinations) {
    const auto showsTitle = [](const Destination& output) {
        return output.format == Format::Canvas || output.format == Format::Blackboard ||
               output.format == Format::Html;
    };
    if (arguments.isOnCommandLine("column") && std::ranges::none_of(destinations, showsTitle)) {
        warnOfIdle(arguments, "column", "only the formats canvas, blackboard and html show it");
    }
    warnOfReplacedValues(arguments);
}

} // namespace ttt
