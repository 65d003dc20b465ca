#include "cli/checking_options.hpp"

#include "cli/messages.hpp"
#include "io/file.hpp"
#include "io/stream.hpp"

#include <sched.h>
#include <unistd.h>

#include <filesystem>

namespace ttt {
namespace {

constexpr const char* INCOMPLETE = ".incomplete";

std::optional<std::string> outputFile(const Arguments& arguments) {
    const auto path = arguments.text("output");
    return path == "-" || path == "/dev/stdout" ? std::nullopt : path;
}

/// The work of a whole run is not lost because its report could not be written.
void writeOrRescue(const std::string& path, const std::string& report) {
    try {
        writeFile(path, report);
    } catch (const ReaderGone&) {
        throw;
    } catch (const std::runtime_error& error) {
        const std::string name = "tictactoe-report-" + std::to_string(getpid()) +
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

} // namespace

Limits limitsFrom(const Arguments& arguments) {
    const Limits usual;
    return {
        std::chrono::duration<double>(arguments.positive("timeout", 86400, "a number of seconds")
                                          .value_or(usual.time.count())),
        arguments.number("max-output", 1, 1 << 30).value_or(usual.outputBytes),
        arguments.number("max-memory", 0, 1 << 30).value_or(usual.memoryMebibytes)};
}

ReplayOptions replayOptionsFrom(const Arguments& arguments) {
    return {limitsFrom(arguments),
            {arguments.has("ignore-trailing-space"), arguments.has("ignore-space-change"),
             arguments.has("ignore-space"), arguments.has("ignore-case"),
             arguments.positive("tolerance", 1000, "a number").value_or(0)},
            arguments.has("terminal")};
}

Words dataFoldersFrom(const Arguments& arguments) {
    Words folders = arguments.all("files");
    for (std::string& folder : folders) {
        if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
            throw badValue("files", folder, "a folder");
        }
        folder = std::filesystem::canonical(folder);
    }
    return folders;
}

std::string starterFrom(const Arguments& arguments) {
    std::string folder = arguments.text("starter").value_or("");
    if (std::error_code error;
        arguments.has("starter") && !std::filesystem::is_directory(folder, error)) {
        throw badValue("starter", folder, "a folder");
    }
    return folder;
}

std::size_t jobsFrom(const Arguments& arguments) {
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return arguments.number("jobs", 1, 1024).value_or(cores);
}

std::optional<User> userFrom(const Arguments& arguments) {
    const auto name = arguments.text("user");
    return name ? std::optional(findUser(*name)) : std::nullopt;
}

Format formatFrom(const Arguments& arguments) {
    return arguments.choice<Format>("format", FORMAT_NAMES).value_or(Format::Text);
}

std::unique_ptr<Report> reportFrom(const Arguments& arguments, ReportStyle style) {
    if (style.subject == Subject::Cases && isGradebook(formatFrom(arguments))) {
        throw std::runtime_error("only grade writes a gradebook; see grade --cases-only");
    }
    style.paint = {!outputFile(arguments) && colorByDefault()};
    return makeReport(formatFrom(arguments), style);
}

std::vector<Target> reportTargets(const Arguments& arguments) {
    std::vector<Target> targets;
    if (const auto file = outputFile(arguments)) {
        targets.emplace_back("--output", *file);
        if (std::error_code missing; std::filesystem::exists(*file + INCOMPLETE, missing)) {
            targets.emplace_back("--output", *file + INCOMPLETE);
        }
    }
    for (const Target& target : targets) {
        target.mustSpareTables();
        target.mustSpare(arguments.text("save").value_or(""), "in the --save folder");
        for (const std::string option : {"starter", "validator"}) {
            target.mustSpare(arguments.text(option).value_or(""), "an input of --" + option);
        }
    }
    return targets;
}

void spareCases(const Target& target, const std::vector<CaseFiles>& cases) {
    for (const CaseFiles& files : cases) {
        for (const std::string& path : pathsOf(files)) {
            target.mustSpare(path, path == files.answer ? "a case's answer" : "a case");
        }
    }
}

void deliverReport(const Arguments& arguments, Report& report, int signal) {
    std::optional<std::string> file = outputFile(arguments);
    if (file) {
        *file += signal != 0 && !isStream(*file) ? INCOMPLETE : "";
        writeOrRescue(*file, report.finish());
    } else {
        printOut(report.finish());
    }
    if (signal != 0) {
        printError("interrupted, so the report is incomplete" +
                   (file ? "; it is in " + *file : ""));
        std::raise(signal);
    }
}

} // namespace ttt
