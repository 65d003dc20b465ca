// How much of a pattern stands at each place in a text, in time linear in the two: the Z algorithm.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ttt {

class PrefixFinder {
public:
    PrefixFinder(std::string_view wanted, std::string_view searched)
        : pattern(wanted), text(searched), inItself(wanted.size()) {
        Window own;
        for (std::size_t at = 1; at < pattern.size(); ++at) {
            inItself[at] = static_cast<std::uint32_t>(extend(pattern, at, own));
        }
    }

    /// Each call must ask about a later place than the one before it.
    std::size_t lengthAt(std::size_t at) { return extend(text, at, window); }

private:
    /// The match that reaches furthest so far. What is inside it need not be compared again.
    struct Window {
        std::size_t start = 0;
        std::size_t end = 0;
    };

    std::size_t extend(std::string_view within, std::size_t at, Window& known) const {
        assert(at >= known.start);
        std::size_t length = 0;
        if (at < known.end) {
            length = std::min<std::size_t>(known.end - at, inItself[at - known.start]);
        }
        while (length < pattern.size() && at + length < within.size() &&
               pattern[length] == within[at + length]) {
            ++length;
        }
        if (at + length > known.end) {
            known = {at, at + length};
        }
        return length;
    }

    std::string_view pattern;
    std::string_view text;
    std::vector<std::uint32_t> inItself;
    Window window;
};

} // namespace ttt
