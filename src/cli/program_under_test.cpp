#include "cli/program_under_test.hpp"

#include "cli/checking_options.hpp"
#include "io/unicode.hpp"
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
    const Build build = buildHandIn(folder.emplace(host), handInOfFile(source, {})).front();
    if (!build.check.passed()) {
        throw std::runtime_error(source + ": " + std::string(trimmed(build.check.explanation())));
    }
    ready = build.program.with({ready.words.begin() + 1, ready.words.end()});
}

} // namespace ttt
