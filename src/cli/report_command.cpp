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

constexpr std::string_view REPORT_SYNOPSIS = R"(Usage: tictactoe report [OPTIONS] RESULTS.json

Write any report from the results that grade --format json wrote, with other
weights or with your own marks. Nothing is run.

Example: tictactoe report results.json --marks marks.csv --format csv
Manual:  tictactoe-report(6)
)";

/// A settings file that serves `grade` too may name the results as one of its outputs.
Destinations destinationsBeside(const Arguments& arguments, const std::string& results) {
    Destinations destinations = destinationsFrom(arguments);
    const auto isResults = [&](const Destination& output) {
        std::error_code missing;
        return !arguments.isOnCommandLine("output") && output.file &&
               std::filesystem::equivalent(*output.file, results, missing);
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
        target.mustSpare(results, "the results that are being read");
    }
    return destinations;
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

/// What a teacher may take the file to hold, and it does not.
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
    arguments.allowOperands(1);
    if (arguments.operands().empty()) {
        throw std::runtime_error("report needs a results file; see report --help");
    }
    const std::string path = arguments.operands().front();
    const Destinations destinations = destinationsBeside(arguments, path);
    const std::string site = gradebookFrom(arguments, destinations);
    Results results = readResults(path == "-" ? "/dev/stdin" : path);
    hideCases(arguments, results);
    std::vector<Student> students;
    std::ranges::transform(results.handIns, std::back_inserter(students), &WordedHandIn::student);
    ClassReports reports(arguments, destinations, results.assignment,
                         scoringFrom(arguments, results.assignment), students);
    warnOfGaps(arguments, path, results, site);
    for (const WordedHandIn& handIn : results.handIns) {
        reports.add(handIn);
    }
    return reports.deliver(0);
}

} // namespace ttt
