#include "process/lock_step.hpp"

namespace ttt {

LockStep::LockStep(std::unique_ptr<Terminal> started, Listener hearer)
    : terminal(std::move(started)), listener(std::move(hearer)) {
    listen("");
}

bool LockStep::type(std::string_view text) {
    if (ended) {
        return false;
    }
    terminal->type(text);
    listen(text);
    return true;
}

void LockStep::finish() {
    while (!ended) {
        terminal->typeEndOfInput();
        listen("");
    }
}

void LockStep::listen(std::string_view typed) {
    const Reply reply = terminal->listen();
    ended = reply.ending.has_value();
    listener(typed, reply);
}

} // namespace ttt
