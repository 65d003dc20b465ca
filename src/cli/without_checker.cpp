// Takes the place of the checking commands in a build of the engine alone.
#include "cli/commands.hpp"

#include <stdexcept>

namespace ttt {
namespace {

[[noreturn]] void refuse(const std::string& command) {
    throw std::runtime_error("this build is the engine alone; for '" + command +
                             "', run it through ./play or build with -Dchecker=true");
}

} // namespace

int recordCommand(const Words& /*words*/) {
    refuse("record");
}

int replayCommand(const Words& /*words*/) {
    refuse("replay");
}

int gradeCommand(const Words& /*words*/) {
    refuse("grade");
}

int reportCommand(const Words& /*words*/) {
    refuse("report");
}

} // namespace ttt
