// A scenario file: commands, what they print, and the files they use. See tests/README.md.
#pragma once

#include "shell.hpp"

#include <map>
#include <vector>

struct Scenario {
    struct Step {
        int line = 0;
        std::string command;
        std::vector<std::string> expected;
        int status = 0;

        bool accepts(const ShellResult& result) const;
    };

    /// Throws if the text is malformed or has no command.
    explicit Scenario(const std::string& text);

    std::vector<std::string> needs;
    std::vector<Step> steps;
    std::map<std::string, std::string> files;
};

/// A command's output as a scenario writes it: stdout, then stderr with `! ` before each line.
std::vector<std::string> shownLines(const ShellResult& result);
