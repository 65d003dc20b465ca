#include "process/stopwatch.hpp"

#include "process/proc.hpp"

#include <utility>

namespace ttt {

Clock::duration Stopwatch::tick() {
    // After a longer gap than this, we were stopped or starved ourselves.
    constexpr Clock::duration LONGEST_GAP = 4 * INTERVAL;
    // At least a 30th of the real time counts, so that a program that sends itself SIGSTOP still
    // times out in the end.
    constexpr int SLOWEST_RATE = 30;

    const Clock::time_point now = Clock::now();
    const Clock::duration gap = std::min(now - std::exchange(lastTick, now), LONGEST_GAP);
    watched += gap;
    unsampled += gap;
    if (unsampled >= INTERVAL) {
        const TreeUsage usage = usageOf(root);
        computed += std::max<Clock::duration>(
            usage.processorTime - lastProcessorTime.value_or(usage.processorTime), {});
        lastProcessorTime = usage.processorTime;
        asleep += usage.allAsleep ? unsampled : Clock::duration();
        unsampled = {};
    }
    return std::clamp(computed + asleep, watched / SLOWEST_RATE, watched);
}

void Stopwatch::refund(Clock::duration time) {
    asleep -= std::min(asleep, time);
    watched -= std::min(watched, time);
}

void Stopwatch::reset() {
    *this = Stopwatch(root);
}

} // namespace ttt
