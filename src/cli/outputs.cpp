#include "cli/outputs.hpp"

#include "base/backups.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/messages.hpp"
#include "io/stream.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <set>

namespace ttt {
namespace {

constexpr const char* INCOMPLETE = ".incomplete";

Destination destinationOf(const std::string& format, const std::string& path) {
    const auto* name = std::ranges::find(FORMAT_NAMES, lowerCase(format));
    if (name == FORMAT_NAMES.end()) {
        throw badValue("format", format,
                       "one of " + joined(Words(FORMAT_NAMES.begin(), FORMAT_NAMES.end()), ", "));
    }
    const bool isStdout = path == "-" || path == "/dev/stdout";
    return {static_cast<Format>(name - FORMAT_NAMES.begin()),
            isStdout ? std::nullopt : std::optional(path)};
}

std::string optionFor(Format format) {
    return format == Format::Feedback ? "--feedback" : "--output";
}

void mustDiffer(const Destinations& outputs) {
    std::set<std::filesystem::path> places;
    for (const Destination& output : outputs) {
        const std::string path = output.file.value_or("/dev/stdout");
        const std::filesystem::path whole = std::filesystem::absolute(path);
        if (!places.insert(isStream(path) ? whole : std::filesystem::weakly_canonical(whole))
                 .second) {
            throw std::runtime_error(optionFor(output.format) + " names " + path + " twice");
        }
    }
}

/// The work of a whole run is not lost because its report could not be written.
void writeOrRescue(const std::string& path, const std::string& report, std::size_t index) {
    try {
        if (const std::string backup = keepBackup(path, report); !backup.empty()) {
            printError("the earlier " + path + " is kept as " + backup);
        }
        writeFile(path, report);
    } catch (const ReaderGone&) {
        throw;
    } catch (const std::runtime_error& error) {
        const std::string name = "tictactoe-report-" + std::to_string(getpid()) +
                                 (index == 0 ? "" : '-' + std::to_string(index + 1)) +
                                 std::filesystem::path(path).extension().string();
        const char* temporary = std::getenv("TMPDIR");
        for (const std::filesystem::path folder :
             {".", temporary != nullptr ? temporary : "/tmp"}) {
            try {
                writeFile(folder / name, report);
            } catch (const std::runtime_error&) {
                continue;
            }
            throw std::runtime_error(messageOf(error) + "; the report is in " +
                                     (folder / name).string());
        }
        printOut(report);
        throw std::runtime_error(messageOf(error) + "; the report went to stdout");
    }
}

using Sequence = std::vector<std::pair<std::string, std::string>>;

std::ptrdiff_t countOf(const Sequence& given, const std::string& name) {
    return std::ranges::count(given, name, &Sequence::value_type::first);
}

Destination loneDestination(const Arguments& arguments, const Sequence& given) {
    // A settings file may pair several formats with several outputs. If the command line gives just
    // a format or just an output, it borrows no half of those pairs, and gets text or stdout.
    const bool lacksFormat = countOf(given, "format") == 0 && arguments.all("format").size() > 1;
    const Format format =
        lacksFormat ? Format::Text
                    : arguments.choice<Format>("format", FORMAT_NAMES).value_or(Format::Text);
    if (countOf(given, "format") > 1) {
        printWarning("only the last --format is written; for several, put an --output after each");
    }
    const bool toStdout = !arguments.has("output") || arguments.all("output").size() > 1;
    return {format,
            toStdout ? std::nullopt : destinationOf("text", *arguments.text("output")).file};
}

Destinations pairedDestinations(const Arguments& arguments, const Sequence& given) {
    Destinations outputs;
    // If no --format stands among these outputs, that of the settings file serves for them all.
    std::string format =
        countOf(given, "format") == 0 ? arguments.text("format").value_or("text") : "text";
    bool waiting = false;
    for (const auto& [name, value] : given) {
        if (name == "output") {
            outputs.push_back(destinationOf(format, value));
        } else if (waiting) {
            break;
        } else {
            format = value;
        }
        waiting = name == "format";
    }
    if (waiting) {
        throw std::runtime_error("--format " + format + " has no --output after it");
    }
    return outputs;
}

} // namespace

Destinations destinationsFrom(const Arguments& arguments) {
    const Sequence given = arguments.inOrder({"format", "output"});
    Destinations outputs = countOf(given, "output") > 1
                               ? pairedDestinations(arguments, given)
                               : Destinations{loneDestination(arguments, given)};
    if (const auto archive = arguments.text("feedback")) {
        if (!lowerCase(*archive).ends_with(".zip")) {
            throw badValue("feedback", *archive,
                           "a name that ends in .zip (--save takes a folder)");
        }
        outputs.push_back({Format::Feedback, archive});
    }
    mustDiffer(outputs);
    return outputs;
}

std::vector<Target> reportTargets(const Arguments& arguments, const Destinations& destinations) {
    std::vector<Target> targets;
    for (const auto& [format, file] : destinations) {
        if (!file) {
            continue;
        }
        targets.emplace_back(optionFor(format), *file);
        if (std::error_code missing; std::filesystem::exists(*file + INCOMPLETE, missing)) {
            targets.emplace_back(optionFor(format), *file + INCOMPLETE);
        }
    }
    for (const Target& target : targets) {
        for (const std::string option : {"config", "marks", "starter", "validator"}) {
            target.mustSpare(arguments.text(option).value_or(""), "an input of --" + option);
        }
    }
    return targets;
}

void deliverReports(const Destinations& destinations,
                    const std::function<std::string(std::size_t)>& finish, int signal,
                    std::string_view lastWords) {
    std::string printed;
    Words files;
    Words failures; // One that cannot be written must not cost the others.
    for (std::size_t index = 0; index < destinations.size(); ++index) {
        const Destination& output = destinations[index];
        if (!output.file) {
            printed = finish(index);
            continue;
        }
        files.push_back(*output.file + (signal != 0 && !isStream(*output.file) ? INCOMPLETE : ""));
        try {
            writeOrRescue(files.back(), finish(index), failures.size());
        } catch (const ReaderGone&) {
            throw;
        } catch (const std::runtime_error& error) {
            failures.push_back(messageOf(error));
        }
    }
    printErr(lastWords);
    printOut(printed);
    if (!failures.empty()) {
        throw std::runtime_error(joined(failures, "; "));
    }
    if (signal != 0) {
        printError("interrupted, so the report is incomplete" +
                   (files.empty() ? "" : "; it is in " + joined(files, ", ")));
        std::raise(signal);
    }
}

} // namespace ttt
