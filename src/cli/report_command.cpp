#include "base/text.hpp"
#include "cli/class_reports.hpp"
#include "cli/grade_options.hpp"
#include "cli/hidden_cases.hpp"
#include "cli/idle_options.hpp"
#include "cli/messages.hpp"
#include "cli/site_options.hpp"
#include "report/wording/scores.hpp"

#include <filesystem>
#include <map>
#include <utility>

namespace ttt {
namespace {

constexpr std::string_view REPORT_SYNOPSIS = R"(Usage: tictactoe report [OPTIONS] RESULTS.json...

Write any report from the results that grade --format json wrote, with other
weights or with your own marks. Nothing is run. Of a student who is in several
files, the newer attempt counts, or else the later file.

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

/// By the student's name, as in "the attempt in late.json replaces the one in results.json".
using Replacements = std::multimap<std::string, std::string>;

Results mergedResults(const Words& paths, const Arguments& arguments, Replacements& replacements) {
    const auto read = [](const std::string& path) {
        return readResults(path == "-" ? "/dev/stdin" : path);
    };
    Results results = read(paths.front());
    std::map<std::string, std::string> fileOf; // The one whose hand-in counts, for each student.
    const auto noteNewStudents = [&](const std::string& path) {
        for (const WordedHandIn& handIn : results.handIns) {
            fileOf.try_emplace(handIn.student.name, path);
        }
    };
    noteNewStudents(paths.front());
    for (const std::string& path : std::span(paths).subspan(1)) {
        Results later = read(path);
        const bool isReweighted = later.assignment.weights != results.assignment.weights;
        std::vector<Repeat> repeats;
        try {
            repeats = results.merge(std::move(later));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(path + ": " + error.what());
        }
        for (const Repeat& repeat : repeats) {
            std::string& counted = fileOf.at(repeat.name);
            const std::string dropped = repeat.laterCounts ? std::exchange(counted, path) : path;
            printError(repeat.laterCounts ? repeat.name + " is replaced from " + counted
                                          : repeat.name + " is kept from " + counted +
                                                ", since the attempt in " + dropped + " is older");
            if (!repeat.isSameAttempt) {
                replacements.emplace(repeat.name, "the attempt in " + counted +
                                                      " replaces the one in " + dropped);
            }
        }
        noteNewStudents(path);
        if (isReweighted && !arguments.has("points")) {
            printWarning(path + " has other weights; those of " + paths.front() + " count");
        }
    }
    return results;
}

/// A marks file does not say which attempt the teacher had looked at.
void warnOfStaleMarks(const Replacements& replacements, const ClassMarks& marks) {
    for (const auto& [name, replacement] : replacements) {
        const auto row = marks.find(name);
        if (row == marks.end()) {
            continue;
        }
        const TeachersMarks& given = row->second;
        if (given.whole || !given.checks.empty() || !given.adjustment.isZero() ||
            !given.comment.empty()) {
            printWarning("your marks for " + name + " still count, but " + replacement +
                         "; check that they are meant for it");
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
    Replacements replacements;
    Results results = mergedResults(paths, arguments, replacements);
    hideCases(arguments, results);
    std::vector<Student> students;
    std::ranges::transform(results.handIns, std::back_inserter(students), &WordedHandIn::student);
    const Scoring scoring = scoringFrom(arguments, results.assignment);
    ClassReports reports(arguments, destinations, results.assignment, scoring, students, students);
    warnOfIdleInReports(arguments, destinations);
    warnOfStaleMarks(replacements, reports.teachersMarks());
    warnOfGaps(arguments, joined(paths, " or "), results, site);
    for (WordedHandIn& handIn : results.handIns) {
        reopenUntriedLines(handIn, scoring.weights);
        reports.add(handIn);
    }
    return reports.deliver(0);
}

} // namespace ttt
