// Work on several threads, with results in an order that does not depend on their number.
#pragma once

#include <algorithm>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace ttt {

/// Calls `work(index)` for each index below `count`, and hands the results to `deliver` one at a
/// time and in order. Stops early if `deliver` returns false or anything throws.
template <typename Work, typename Deliver>
void inParallel(std::size_t count, std::size_t jobs, Work work, Deliver deliver) {
    std::mutex mutex;
    std::map<std::size_t, decltype(work(count))> finished;
    std::size_t started = 0;
    std::size_t delivered = 0;
    bool stopped = false;
    std::exception_ptr failure;

    const auto worker = [&] {
        std::unique_lock lock(mutex);
        try {
            while (!stopped && started < count) {
                const std::size_t index = started++;
                lock.unlock();
                auto result = work(index);
                lock.lock();
                finished.emplace(index, std::move(result));
                while (!stopped && finished.contains(delivered)) {
                    stopped = !deliver(std::move(finished.extract(delivered++).mapped()));
                }
            }
        } catch (...) {
            if (!lock.owns_lock()) {
                lock.lock();
            }
            stopped = true;
            failure = failure ? failure : std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t job = 1; job < std::min(jobs, count); ++job) {
            helpers.emplace_back(worker);
        }
        worker();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace ttt
