#include "base/interruption.hpp"

namespace ttt {

void throwIfInterrupted() {
    sigset_t pending;
    sigpending(&pending);
    for (const int number : STOPPING_SIGNALS) {
        if (sigismember(&pending, number) == 1) {
            throw Interrupted();
        }
    }
}

} // namespace ttt
