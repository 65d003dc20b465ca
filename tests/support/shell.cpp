#include "shell.hpp"

#include "command.hpp"

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

namespace fs = std::filesystem;

namespace {

void feed(int pipe, std::string_view input) {
    for (ssize_t count = 0; count >= 0 && !input.empty();) {
        count = write(pipe, input.data(), input.size());
        input.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    close(pipe);
}

fs::path newFolder() {
    std::string name = fs::temp_directory_path() / "tictactoe-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make " + name);
    }
    return name;
}

} // namespace

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) {
        throw std::runtime_error(std::string(name) + " is not set; run this with meson test");
    }
    return value;
}

Shell::Shell() : folder(newFolder()), temporary(newFolder()) {
    std::signal(SIGPIPE, SIG_IGN);
    fs::permissions(temporary, fs::perms::all | fs::perms::sticky_bit);
}

Shell::~Shell() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    fs::remove_all(temporary, ignored);
}

ShellResult Shell::run(const std::string& script, std::string_view input) const {
    const auto [inRead, inWrite] = makePipe();
    const auto [outRead, outWrite] = makePipe();
    const auto [errRead, errWrite] = makePipe();
    std::jthread feeder;
    const Command bash("cd '" + folder.string() + "'; export TMPDIR='" + temporary.string() +
                           "'\n" + script,
                       {inRead, outWrite, errWrite});
    close(inRead);
    feeder = std::jthread(feed, inWrite, input);

    ShellResult result;
    std::array<pollfd, 2> wanted{{{outRead, POLLIN, 0}, {errRead, POLLIN, 0}}};
    std::optional<int> status;
    while (!status) { // The script's exit ends the run: a grandchild may hold its output open.
        poll(wanted.data(), wanted.size(), 1);
        status = bash.status();
        drain(outRead, result.out);
        drain(errRead, result.err);
    }
    for (const int end : {outRead, outWrite, errRead, errWrite}) {
        close(end);
    }
    result.status = *status;
    // Many tests expect a failing status, which must not hide a sanitizer's report.
    if (result.err.find("Sanitizer") != std::string::npos) {
        throw std::runtime_error(script + ": " + result.err);
    }
    return result;
}

void Shell::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
    return bytesOf(folder / name);
}

std::optional<std::string> findTool(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        // Debian 12 keeps GNU Go in /usr/games, which is not on root's PATH.
        const std::string path = Shell().output("PATH=$PATH:/usr/games type -P " + name);
        if (!path.empty()) {
            return linesOf(path).front();
        }
    }
    return std::nullopt;
}

std::string bytesOf(const fs::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::string asUtf16(std::string_view text, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : text) {
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}
