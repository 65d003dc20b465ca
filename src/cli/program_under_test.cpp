#include "cli/program_under_test.hpp"

#include "cli/checking_options.hpp"
#include "io/unicode.hpp"
#include "report/wording/wording.hpp"
#include "submission/build.hpp"
#include "submission/download/download.hpp"

namespace ttt {

Program namedProgram(const Arguments& arguments) {
    Words words = arguments.program();
    Program program = thisProgram();
    if (!words.empty() && needsBuilding(words.front())) {
        program.words = withAbsolutePaths(std::move(words));
    } else if (!words.empty()) {
        program = resolveProgram(std::move(words));
    }
    program.user = userFrom(arguments);
    program.dataFolders = dataFoldersFrom(arguments);
    return program;
}

ProgramUnderTest::ProgramUnderTest(const Supervisor& supervisor, Program named)
    : host(supervisor, {.user = named.user, .dataFolders = named.dataFolders}),
      ready(std::move(named)) {
    const std::string source = ready.words.front();
    if (!needsBuilding(source)) {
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
    ready = build.program.with({ready.words.begin() + 1, ready.words.end()});
}

} // namespace ttt
