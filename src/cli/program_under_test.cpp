#include "cli/program_under_test.hpp"

#include "base/unicode.hpp"
#include "cli/checking_options.hpp"
#include "report/wording/wording.hpp"
#include "submission/build.hpp"
#include "submission/download/one_program.hpp"

#include <filesystem>

namespace ttt {

Program namedProgram(const Arguments& arguments) {
    const Words& words = arguments.program();
    Program program = thisProgram();
    if (!words.empty() && needsBuilding(words.front())) {
        program = {words};
    } else if (!words.empty()) {
        program = asTyped(resolveProgram(words), words.front());
    }
    program.user = userFrom(arguments);
    program.dataFolders = dataFoldersFrom(arguments);
    return program;
}

ProgramUnderTest::ProgramUnderTest(const Supervisor& supervisor, Program named,
                                   const std::string& starter, const std::vector<CaseFiles>& cases)
    : host(supervisor, {.user = named.user, .dataFolders = named.dataFolders, .starter = starter}),
      ready(std::move(named)) {
    const NamedPaths paths = placeArguments(ready, answerTest(cases));
    if (needsBuilding(ready.words.front())) {
        build();
    } else if (!starter.empty()) {
        throw std::runtime_error("--starter needs a source file to add its files to");
    }
    if (!paths.files.empty() || !paths.folders.empty()) {
        if (ready.ownFiles.empty()) {
            ready.ownFiles = ownFiles.emplace(supervisor).path();
        }
        stage(paths, ready.ownFiles, std::identity());
    }
}

void ProgramUnderTest::build() {
    const std::string source = ready.words.front();
    Build built;
    try {
        built = buildHandIn(folder.emplace(host),
                            handInOfFile(source, {}, !host.options.starter.empty()))
                    .front();
    } catch (const FatalProblem& fatal) {
        built.problem = fatal.problem;
    }
    if (built.problem) {
        const std::string why = wordCheck({source, built.problem}, 0).explanation();
        throw std::runtime_error(source + ": " + std::string(trimmed(why)));
    }
    built.program.keptFiles = ready.keptFiles;
    built.program.withheldFiles = ready.withheldFiles;
    std::ranges::copy(built.files, std::back_inserter(built.program.withheldFiles));
    ready = built.program.with({ready.words.begin() + 1, ready.words.end()});
}

ChosenValidator::ChosenValidator(const Supervisor& supervisor, const Arguments& arguments) {
    const auto given = arguments.text("validator");
    if (!given && arguments.has("validator-flags")) {
        throw std::runtime_error("--validator-flags needs --validator");
    }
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
    const Program named = needsBuilding(words.front()) ? Program{withAbsolutePaths(words)}
                                                       : resolveProgram(withAbsolutePaths(words));
    validator.emplace(supervisor, built.emplace(supervisor, named, "").program(),
                      wordsFrom(arguments, "validator-flags"), limitsFrom(arguments));
}

} // namespace ttt
