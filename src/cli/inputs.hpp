// The one rule about what a command may overwrite: nothing that it was given to work on.
#pragma once

#include "process/program.hpp"

namespace ttt {

/// A file that is about to be written. It is checked against each thing that the command reads, so
/// that a slip such as `--output game.cpp` destroys nothing.
class Target {
public:
    /// Throws if it is read-only or cannot be written. `writer` names the option in messages.
    Target(std::string writer, std::string path);

    /// Throws if the target is this file, or a file that is already in this folder.
    void mustSpare(const std::string& input, std::string_view what) const;

    /// The same for the files on a program's command line, and for its data.
    void mustSpare(const Program& program) const;

    /// The same for a hand-in or a class. An earlier report may lie in a class's folder.
    void mustSpareWork(const std::string& handIns) const;

private:
    bool isOrLiesIn(const std::string& input) const;
    [[noreturn]] void refuse(std::string_view what) const;

    std::string option;
    std::string file;
    bool replacesSomething;
};

} // namespace ttt
