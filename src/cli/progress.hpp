// A status line on stderr, when that is a terminal. Several threads may use it at once.
#pragma once

#include <chrono>
#include <mutex>
#include <set>
#include <string>

namespace ttt {

class Progress {
public:
    Progress(std::string what, std::size_t count);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    /// Shows at once what is being worked on, as in `Grading: 12 of 40: a.cpp, b.cpp`.
    void begin(const std::string& name);

    /// Without a `begin`, the count is shown only if the run is long enough to need it.
    void finish(const std::string& name);

    /// Makes way for another message.
    void clear();

private:
    void show();

    std::string activity;
    std::size_t total;
    std::size_t done = 0;
    std::set<std::string> current;
    bool enabled;
    bool shown = false;
    std::mutex mutex;
    std::chrono::steady_clock::time_point lastShown = std::chrono::steady_clock::now();
};

} // namespace ttt
