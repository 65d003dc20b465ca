// Tells whether a process tree is blocked on its terminal, by asking the kernel and not by
// sleeping.
#pragma once

#include "process/descriptor.hpp"
#include "process/program.hpp"

#include <sys/types.h>

#include <optional>
#include <string>

namespace ttt {

enum class Activity {
    Busy,    ///< Computing, or sleeping for a time.
    Reading, ///< Certainly waiting for the terminal.
    Idle,    ///< All asleep, perhaps waiting for the terminal: only a quiet period can tell.
};

class InputWatch {
public:
    /// `useSyscallFiles` false acts as on a kernel that lacks or forbids them.
    InputWatch(const Program& program, pid_t rootProcess, int terminal, bool useSyscallFiles);

    /// Quick: looks only at the thread that was last seen reading.
    bool sameReaderIsReading() const;

    /// Looks at every thread in the tree.
    Activity survey();

private:
    bool isTerminal(const std::string& thread, unsigned long descriptor) const;
    bool epollHoldsTerminal(const std::string& thread, unsigned long descriptor) const;

    pid_t root;
    std::optional<User> watchesAs;
    dev_t device = 0;
    bool syscallFiles;
    Descriptor readerFile;
    unsigned long readerDescriptor = 0;
};

} // namespace ttt
