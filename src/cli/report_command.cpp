#include "base/text.hpp"
#include "cli/class_reports.hpp"
#include "cli/grade_options.hpp"
#include "cli/messages.hpp"
#include "cli/site_options.hpp"
#include "grade/class_cases.hpp"
#include "transcript/cases/find_cases.hpp"

#include <filesystem>

namespace ttt {
namespace {

constexpr std::string_view REPORT_SYNOPSIS = R"(Usage: tictactoe report [OPTIONS] RESULTS.json...

Write any report from the results that grade --format json wrote, with other
weights or with your own marks. Nothing is run. A student in a later file
replaces the same student in an earlier one.

Example: tictactoe report results.json --marks marks.csv --format csv
Manual:  tictactoe-report(6)
)";

/// A settings file that serves `grade` too may have `output = results.json`. That is the file which
/// `report` reads, so it must not be written.
Destinations destinationsBeside(const Arguments& arguments, const Words& results) {
    Destinations destinations = destinationsFrom(arguments);
    const auto isResults = [&](const Destination& output) {
        const auto isIt = [&](const std::string& path) {
            std::error_code missing;
            return std::filesystem::equivalent(*output.file, path, missing);
        };
        return !arguments.isOnCommandLine("output") && output.file &&
               std::ranges::any_of(results, isIt);
    };
    if (arguments.isOnCommandLine("format") && isResults(destinations.front())) {
        destinations.front().file.reset();
    }
    std::erase_if(destinations, isResults);
    if (std::ranges::all_of(destinations,
                            [](auto& each) { return each.format == Format::Feedback; })) {
        destinations.emplace_back();
    }
    for (const Target& target : reportTargets(arguments, destinations)) {
        for (const std::string& path : results) {
            target.mustSpare(path, "the results that are being read");
        }
    }
    return destinations;
}

Results mergedResults(const Words& paths, const Arguments& arguments) {
    const auto read = [](const std::string& path) {
        return readResults(path == "-" ? "/dev/stdin" : path);
    };
    Results results = read(paths.front());
    for (const std::string& path : std::span(paths).subspan(1)) {
        Results later = read(path);
        const bool isReweighted = later.assignment.weights != results.assignment.weights;
        try {
            for (const std::string& name : results.merge(std::move(later))) {
                printError(name + " is replaced from " + path);
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(path + ": " + error.what());
        }
        if (isReweighted && !arguments.has("points")) {
            printWarning(path + " has other weights; those of " + paths.front() + " count");
        }
    }
    return results;
}

/// Cases that were open when the class was graded can still be hidden.
void hideCases(const Arguments& arguments, Results& results) {
    for (const std::string& path : arguments.all("hidden")) {
        // The results may have been taken to another machine, and remember what was hidden.
        if (std::error_code missing;
            !std::filesystem::exists(path, missing) && results.hidesAny()) {
            printWarning(path + " is not here, so only what was hidden at grading stays hidden");
            continue;
        }
        for (const CaseFiles& files : findCases({path}, {[](const std::string&) {}})) {
            if (const auto id = checkNamedFor(files, results.assignment.checks)) {
                results.hide(*id);
            } else {
                printWarning("the hidden " + files.path + " is not in the results");
            }
        }
    }
}

/// Warns where a results file holds less than the teacher may think, as an old one may.
void warnOfGaps(const Arguments& arguments, const std::string& path, const Results& results,
                const std::string& site) {
    const auto namesSite = [](const WordedHandIn& handIn) { return !handIn.student.site.empty(); };
    if (!site.empty() && std::ranges::none_of(results.handIns, namesSite)) {
        printWarning(path + " names no site, so its ids are taken to be those of " + site);
    }
    if (results.version == 1 && arguments.has("partial")) {
        printWarning(path + " does not say which lines work, so --partial leaves a failed " +
                     std::string(WINS) + " to you; grade the class again to have it counted");
    }
    Words dropped = results.scoredWith;
    std::erase_if(dropped, [&](const std::string& name) { return arguments.has(name); });
    if (!dropped.empty()) {
        printWarning(path + " was written with --" + joined(dropped, " and --") +
                     ", and these scores are without");
    }
}

} // namespace

int reportCommand(const Words& words) {
    Arguments arguments(words, {REPORT_SYNOPSIS, {SCORING_OPTIONS}});
    if (arguments.printedHelpOrVersion()) {
        return EXIT_OK;
    }
    addSettingsFile(arguments);
    if (arguments.operands().empty()) {
        throw std::runtime_error("report needs a results file; see report --help");
    }
    const Words& paths = arguments.operands();
    const Destinations destinations = destinationsBeside(arguments, paths);
    const std::string site = gradebookFrom(arguments, destinations);
    Results results = mergedResults(paths, arguments);
    hideCases(arguments, results);
    std::vector<Student> students;
    std::ranges::transform(results.handIns, std::back_inserter(students), &WordedHandIn::student);
    ClassReports reports(arguments, destinations, results.assignment,
                         scoringFrom(arguments, results.assignment), students, students);
    warnOfGaps(arguments, joined(paths, " or "), results, site);
    for (const WordedHandIn& handIn : results.handIns) {
        reports.add(handIn);
    }
    return reports.deliver(0);
}

} // namespace ttt
