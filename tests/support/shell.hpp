// Using the built program as a person does: from a shell, in a folder of files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A variable that `meson test` sets.
std::string setting(const char* name);

struct ShellResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// A temporary folder. The program and the test children are on PATH, and $ROOT is the source tree.
class Shell {
public:
    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    /// Runs bash, with pipefail.
    ShellResult run(const std::string& script, std::string_view input = "") const;

    /// The script's stdout, whatever its status.
    std::string output(const std::string& script, std::string_view input = "") const {
        return run(script, input).out;
    }

    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    bool exists(const std::string& name) const { return std::filesystem::exists(folder / name); }
    std::string path(const std::string& name) const { return folder / name; }

private:
    std::filesystem::path folder;
    std::filesystem::path temporary; ///< TMPDIR, so that what --update keeps there goes too.
};

/// The path of the first of these commands that is installed, or nothing.
std::optional<std::string> findTool(const std::vector<std::string>& names);

std::string bytesOf(const std::filesystem::path& file);
std::vector<std::string> linesOf(const std::string& text);

/// ASCII text as PowerShell 5 saves it.
std::string asUtf16(std::string_view text, bool bigEndian = false);
