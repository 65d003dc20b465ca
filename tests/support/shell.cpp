#include "shell.hpp"

#include "base/files.hpp"
#include "process/run.hpp"
#include "report/wording/endings.hpp"

#include <fstream>

namespace fs = std::filesystem;

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) {
        throw std::runtime_error(std::string(name) + " is not set; run this with meson test");
    }
    return value;
}

Shell::Shell() {
    std::signal(SIGPIPE, SIG_IGN);
    std::string name = fs::temp_directory_path() / "tictactoe-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make " + name);
    }
    folder = name;
}

Shell::~Shell() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

ShellResult Shell::run(const std::string& script, std::string_view input) const {
    const ttt::Supervisor supervisor;
    const ttt::Limits limits{std::chrono::minutes(20), 1 << 28, 0};
    const ttt::Program bash{{"/bin/bash", "-o", "pipefail", "-c", "cd \"$0\"\n" + script, folder}};
    ttt::Run run = ttt::runOnPipes(supervisor, bash, input, limits);
    if (run.ending.kind == ttt::Ending::Kind::Crashed) {
        run.ending = {ttt::Ending::Kind::Exited, 128 + run.ending.code};
    }
    if (!run.ending.exited()) {
        throw std::runtime_error(script + ": " + ttt::describeEnding(run.ending, limits));
    }
    // Many tests expect a failing status, which must not hide a sanitizer's report.
    if (run.err.find("Sanitizer") != std::string::npos) {
        throw std::runtime_error(script + ": " + run.err);
    }
    return {run.ending.code, std::move(run.out), std::move(run.err)};
}

void Shell::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
    return ttt::readFile(folder / name, 256);
}

std::string asUtf16(std::string_view text, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : text) {
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}
