// Talking to a child in lock-step: listen until it waits for input, then type a line.
#pragma once

#include "process/child.hpp"
#include "process/input_watch.hpp"
#include "process/stopwatch.hpp"

namespace ttt {

struct ConversationOptions {
    bool mergeStderr = false; ///< As on a screen.
    bool useSyscallFiles = true;
};

/// Where a piece of stderr stands among stdout, as nearly as their times of arrival tell.
struct Interjection {
    std::size_t inOut;  ///< How much of stdout came before it.
    std::size_t errEnd; ///< The size of stderr after it.
};

/// All that a child said before it waited for input or ended.
struct Reply {
    std::string out;
    std::string err;
    std::optional<Ending> ending; ///< None while it waits.
    LeftFiles files;              ///< Once it has ended by itself.
    std::vector<Interjection> interjections;
};

/// A program that has been started. Tests put a game that is written in-process behind it.
class Terminal {
public:
    virtual ~Terminal() = default;

    /// Not to be called again after an ending.
    virtual Reply listen() = 0;

    /// Any bytes, of any length. They are sent by the next listen.
    virtual void type(std::string_view text) = 0;
    virtual void typeEndOfInput() = 0;

    /// True if the program has set its terminal to give it each key at once.
    virtual bool readsSingleKeys() const = 0;
};

/// The child gets a pseudo-terminal, since on a pipe a printf prompt would stay in its buffer.
/// The time limit counts only the child's own time, and only in listen.
class Conversation : public Terminal {
public:
    Conversation(const Supervisor& owner, const Program& program, const Limits& allowed,
                 ConversationOptions options = {});

    Reply listen() override;
    void type(std::string_view text) override;
    void typeEndOfInput() override;
    bool readsSingleKeys() const override;

    /// True once there is something to listen to. False if `other` becomes readable first, or the
    /// time passes.
    bool awaitNews(int other, Clock::duration atMost) const;

private:
    Activity look(bool everywhere);
    bool collect(Reply& reply);
    void sendPending();
    bool inputIsUnread() const;
    std::optional<Ending> checkForEnding(Reply& reply);

    const Supervisor& supervisor;
    Limits limits;
    Pipe terminal;
    Pipe errors;
    Child child;
    InputWatch watch;
    std::string pending;
    Stopwatch stopwatch;
    bool inputEnded = false;
    std::size_t outLeft;
    std::size_t errLeft;
};

} // namespace ttt
