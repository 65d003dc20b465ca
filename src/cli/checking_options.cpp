#include "cli/checking_options.hpp"

#include "base/text.hpp"
#include "cli/messages.hpp"

#include <sched.h>

#include <filesystem>

namespace ttt {

Limits limitsFrom(const Arguments& arguments) {
    const Limits usual;
    const double seconds =
        arguments.positive("timeout", 86400, "a number of seconds").value_or(usual.time.count());
    return {.time = std::chrono::duration<double>(seconds),
            .outputBytes = arguments.number("max-output", 1, 1 << 30).value_or(usual.outputBytes),
            .memoryMebibytes =
                arguments.number("max-memory", 0, 1 << 30).value_or(usual.memoryMebibytes)};
}

ReplayOptions replayOptionsFrom(const Arguments& arguments) {
    const Limits limits = limitsFrom(arguments);
    const Leniency leniency{
        .trailingSpace = arguments.has("ignore-trailing-space"),
        .spaceChange = arguments.has("ignore-space-change"),
        .space = arguments.has("ignore-space"),
        .letterCase = arguments.has("ignore-case"),
        .tolerance = arguments.positive("tolerance", 1000, "a number").value_or(0),
        .absoluteTolerance =
            arguments.positive("absolute-tolerance", 1'000'000, "a number").value_or(0)};
    return {.limits = limits,
            .leniency = leniency,
            .terminal = arguments.has("terminal"),
            .onlyNumbers = arguments.has("numbers"),
            .anyExitStatus = arguments.has("ignore-exit-status")};
}

Words wordsFrom(const Arguments& arguments, const std::string& option) {
    try {
        return splitArguments(arguments.text(option).value_or(""));
    } catch (const ParseError& error) {
        throw std::runtime_error("--" + option + ": " + error.what());
    }
}

void warnOfNoNumbers(const Words& cases) {
    if (!cases.empty()) {
        printWarning("compared as usual, since no number is expected: " + someOf(cases));
    }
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

Words filesInUse(const Arguments& arguments) {
    Words paths = arguments.program();
    for (const char* option : {"validator", "output", "config"}) {
        std::ranges::copy(arguments.all(option), std::back_inserter(paths));
    }
    return paths;
}

void spareCases(const Target& target, const std::vector<CaseFiles>& cases) {
    for (const CaseFiles& files : cases) {
        for (const std::string& path : pathsOf(files)) {
            target.mustSpare(path, path == files.answer ? "a case's answer" : "a case");
        }
    }
}

} // namespace ttt
