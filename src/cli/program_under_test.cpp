#include "cli/program_under_test.hpp"

#include "base/unicode.hpp"
#include "cli/checking_options.hpp"
#include "report/wording/wording.hpp"
#include "submission/build.hpp"
#include "submission/download/download.hpp"

#include <filesystem>

namespace ttt {

Program namedProgram(const Arguments& arguments) {
    Words words = arguments.program();
    Program program = thisProgram();
    if (!words.empty() && needsBuilding(words.front())) {
        program = {withAbsolutePaths(std::move(words))};
    } else if (!words.empty()) {
        program = resolveProgram(std::move(words));
    }
    program.user = userFrom(arguments);
    program.dataFolders = dataFoldersFrom(arguments);
    return program;
}

ProgramUnderTest::ProgramUnderTest(const Supervisor& supervisor, Program named,
                                   const std::string& starter)
    : host(supervisor, {.user = named.user, .dataFolders = named.dataFolders, .starter = starter}),
      ready(std::move(named)) {
    const std::string source = ready.words.front();
    if (!needsBuilding(source)) {
        if (!starter.empty()) {
            throw std::runtime_error("--starter needs a source file to add its files to");
        }
        return;
    }
    Build build;
    try {
        build = buildHandIn(folder.emplace(host), handInOfFile(source, {})).front();
    } catch (const Obstacle& obstacle) {
        build.problem = obstacle.problem;
    }
    if (build.problem) {
        const std::string why = wordCheck({source, build.problem}, 0).explanation();
        throw std::runtime_error(source + ": " + std::string(trimmed(why)));
    }
    build.program.keptFiles = ready.keptFiles;
    ready = build.program.with({ready.words.begin() + 1, ready.words.end()});
}

ChosenValidator::ChosenValidator(const Supervisor& supervisor, const Arguments& arguments) {
    const auto given = arguments.text("validator");
    if (!given) {
        return;
    }
    std::error_code missing;
    const Words words = std::filesystem::is_regular_file(*given, missing)
                            ? withAbsolutePaths({*given})
                            : splitArguments(*given);
    if (words.empty()) {
        throw badValue("validator", *given, "a program");
    }
    const Program named =
        needsBuilding(words.front()) ? Program{withAbsolutePaths(words)} : resolveProgram(words);
    validator.emplace(supervisor, built.emplace(supervisor, named, "").program(),
                      limitsFrom(arguments));
}

} // namespace ttt
