#include "report/wording/endings.hpp"

#include "base/unicode.hpp"

#include <cctype>
#include <cstring>
#include <sstream>

namespace ttt {
namespace {

std::string describeSignal(int number) {
    const char* name = sigabbrev_np(number);
    if (name == nullptr) {
        return "signal " + std::to_string(number);
    }
    std::string meaning = sigdescr_np(number);
    meaning[0] = static_cast<char>(std::tolower(meaning[0]));
    return std::string("SIG") + name + " (" + meaning + ')';
}

} // namespace

std::string describeEnding(const Ending& ending, const Limits& limits) {
    using Kind = Ending::Kind;
    std::ostringstream text;
    switch (ending.kind) {
    case Kind::Exited:
        text << "exited with status " << ending.code
             << (ending.relaysCrash ? ", by which a launcher reports a crash" : "");
        break;
    case Kind::Crashed:
        text << "crashed with " << describeSignal(ending.code);
        break;
    case Kind::OutOfMemory:
        text << "ran out of memory (--max-memory is " << limits.memoryMebibytes << " MiB)";
        break;
    case Kind::TimedOut:
        text << "timed out (--timeout is " << limits.time.count() << " s)";
        break;
    case Kind::Flooded:
    case Kind::FloodedStderr:
        text << "flooded " << (ending.kind == Kind::Flooded ? "stdout" : "stderr")
             << " with more than " << limits.outputBytes << " bytes (see --max-output)";
        break;
    }
    return text.str();
}

std::string describeStop(const Stop& stop) {
    const Ending& ending = stop.ending;
    if (ending.flooded()) {
        return "prints without end";
    }
    if (ending.timedOut()) {
        return ending.stillPrinting ? "is still printing when its time is up" : "stops answering";
    }
    if (!stop.exception.empty()) {
        return "crashes (" + shortened(stop.exception, 120) + ')';
    }
    if (ending.kind == Ending::Kind::OutOfMemory) {
        return "runs out of memory";
    }
    return ending.exited() ? "ends" : "crashes with " + describeSignal(ending.code);
}

std::string adviceOnLimit(const Ending& ending) {
    if (ending.timedOut()) {
        return "If it is only slow, --timeout gives it longer.";
    }
    if (ending.kind == Ending::Kind::OutOfMemory) {
        return "If it is only large, --max-memory gives it more.";
    }
    if (ending.wasRefused) {
        return "It may have met a full disk or a limit of this machine, which ulimit -a lists.";
    }
    return ending.flooded() ? "If it is only talkative, --max-output allows more." : "";
}

} // namespace ttt
