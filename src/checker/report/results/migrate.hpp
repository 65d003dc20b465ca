// The one place that knows what earlier releases left out of their results.
#pragma once

#include "report/worded.hpp"

#include <map>

namespace ttt {

class Migration {
public:
    explicit Migration(int formatVersion) : version(formatVersion) {}

    /// To be called for each hand-in of a file in turn.
    void apply(WordedHandIn& handIn);

private:
    int version;
    std::map<std::string, int> names;
};

} // namespace ttt
