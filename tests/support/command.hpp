// A bash script that runs beside a test. It shares no code with the checker, which is under test.
#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>

/// Throws errno if `result` is negative.
int orThrow(int result);

/// The ends for reading and for writing. No child inherits them unasked.
std::array<int, 2> makePipe();

/// Appends all that can be read without waiting. False at the end of input.
bool drain(int descriptor, std::string& text);

class Command {
public:
    /// Starts it in a session of its own, with TERM=dumb and these as stdin, stdout and stderr.
    Command(const std::string& script, std::array<int, 3> streams);
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;

    /// Kills whatever is left of it.
    ~Command();

    /// None while it runs. Death by a signal is 128 more than the signal, as in a shell.
    std::optional<int> status() const;

private:
    pid_t pid;
};
