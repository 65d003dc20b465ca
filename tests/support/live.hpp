// A dialogue with a running command, one answer at a time.
#pragma once

#include "command.hpp"

#include <chrono>

class Live {
public:
    /// A terminal is an ordinary one, with echo, signals and TERM=xterm.
    enum class Over { Pipes, Terminal };

    Live(const std::string& script, Over channel);
    Live(const Live&) = delete;
    Live& operator=(const Live&) = delete;
    ~Live();

    void send(std::string_view text) const;

    /// All new output up to and including `text`, less carriage returns. Throws if it never comes.
    std::string until(std::string_view text);

    /// Waits for the command to end, and gives its status. `rest` is then all that `until` has not
    /// returned.
    int finish();

    void closeOutput();

    std::string rest;

private:
    using Clock = std::chrono::steady_clock;

    void readSome(Clock::time_point deadline);

    std::array<int, 2> input{}; ///< As `makePipe` gives them.
    std::array<int, 2> output{};
    std::optional<Command> command;
};
