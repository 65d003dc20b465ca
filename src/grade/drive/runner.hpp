// Every start of a submission goes through here, and so does the one policy for hangs.
#pragma once

#include "grade/model/dialogue.hpp"
#include "process/conversation.hpp"

#include <functional>

namespace ttt {

/// A program that has been started. Tests put a game that is written in-process behind it.
class Terminal {
public:
    virtual ~Terminal() = default;

    /// Types a line, except the first time, and gives all that follows until it waits or ends.
    virtual Reply answer(const std::optional<std::string>& line) = 0;
    virtual bool readsSingleKeys() const { return false; }
};

/// Stdin stays open to the end, since most homework floods its output at end of input.
class Sitting {
public:
    explicit Sitting(std::unique_ptr<Terminal> started);

    /// False, with nothing typed, if the program has ended.
    bool type(const std::string& line);

    Dialogue dialogue;

private:
    void add(const std::optional<std::string>& line);

    std::unique_ptr<Terminal> terminal;
};

/// Several threads may use it at once.
class Runner {
public:
    using Launch = std::function<std::unique_ptr<Terminal>()>;

    /// Each hang costs twice the time limit, so each stage of grading gives up after this many.
    static constexpr int MAX_HANGS = 3;

    Runner(const Supervisor& owner, Launch how) : supervisor(owner), launch(std::move(how)) {}
    Runner(const Supervisor& owner, const Program& program, const Limits& limits);

    /// Starts the program and calls `talk`. If it hangs, does both again while nothing else runs.
    Dialogue run(const std::function<void(Sitting&)>& talk);

    std::size_t starts() const { return started; }

private:
    const Supervisor& supervisor;
    Launch launch;
    std::atomic<std::size_t> started = 0;
};

} // namespace ttt
