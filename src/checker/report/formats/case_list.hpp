// The cases in a text report. Of those that fail by the same difference, the first is explained and
// the others are named after it.
#pragma once

#include "report/worded.hpp"

#include <map>

namespace ttt {

class CaseList {
public:
    explicit CaseList(Paint chosen) : paint(chosen) {}

    void add(const WordedCheck& check);
    std::string text() const;

private:
    struct Entry {
        std::string text;
        bool failed = false;
        std::vector<std::string> alike;
        std::vector<std::string> alikeSoFar; ///< Their diffs were cut short.
    };

    std::string heading(const std::string& name) const;
    std::string listOf(const std::vector<std::string>& names, std::string_view reservation) const;

    Paint paint;
    std::vector<Entry> entries;
    std::map<std::string, std::size_t> places; ///< Of the entry for each kind of failure.
};

} // namespace ttt
