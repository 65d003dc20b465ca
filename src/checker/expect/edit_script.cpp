#include "expect/edit_script.hpp"

#include <algorithm>
#include <span>

namespace ttt {
namespace {

using Items = std::span<const std::string_view>;

// The search is quadratic, so it sees a window at a time, and only so many windows.
constexpr std::size_t WINDOW = 1000;
constexpr int MAX_WINDOWS = 64;

/// The textbook table: how many items the tails from each pair of places have in common.
std::vector<Edit> shortestScript(Items from, Items to) {
    const std::size_t width = to.size() + 1;
    std::vector<std::uint16_t> table((from.size() + 1) * width);
    const auto common = [&](std::size_t left, std::size_t right) -> std::uint16_t& {
        return table[left * width + right];
    };
    for (std::size_t left = from.size(); left-- > 0;) {
        for (std::size_t right = to.size(); right-- > 0;) {
            common(left, right) = from[left] == to[right]
                                      ? static_cast<std::uint16_t>(common(left + 1, right + 1) + 1)
                                      : std::max(common(left + 1, right), common(left, right + 1));
        }
    }

    std::vector<Edit> script;
    std::size_t left = 0;
    std::size_t right = 0;
    while (left < from.size() && right < to.size()) {
        const std::uint16_t afterDeleting = common(left + 1, right);
        const std::uint16_t afterInserting = common(left, right + 1);
        // If both ways are equally short, advance the side that is behind. Only the first half of
        // a window's script is used, and it must make progress in both sequences.
        const bool deletes =
            afterDeleting == afterInserting ? left <= right : afterDeleting > afterInserting;
        if (from[left] == to[right]) {
            script.push_back(Edit::Keep);
            ++left;
            ++right;
        } else if (deletes) {
            script.push_back(Edit::Delete);
            ++left;
        } else {
            script.push_back(Edit::Insert);
            ++right;
        }
    }
    script.insert(script.end(), from.size() - left, Edit::Delete);
    script.insert(script.end(), to.size() - right, Edit::Insert);
    return script;
}

/// Within each run of changes, as a reader of diffs expects.
void putDeletionsFirst(std::vector<Edit>& script) {
    for (auto start = script.begin(); start != script.end();) {
        const auto end = std::find(start, script.end(), Edit::Keep);
        std::sort(start, end);
        start = end == script.end() ? end : end + 1;
    }
}

} // namespace

std::vector<Edit> editScript(const std::vector<std::string_view>& from,
                             const std::vector<std::string_view>& to) {
    std::vector<Edit> script;
    Items left = from;
    Items right = to;
    const auto take = [&](Edit edit) {
        script.push_back(edit);
        left = left.subspan(edit == Edit::Insert ? 0 : 1);
        right = right.subspan(edit == Edit::Delete ? 0 : 1);
    };
    for (int windows = 0; windows < MAX_WINDOWS; ++windows) {
        while (!left.empty() && !right.empty() && left.front() == right.front()) {
            take(Edit::Keep);
        }
        if (left.empty() || right.empty()) {
            break;
        }
        const bool whole = left.size() <= WINDOW && right.size() <= WINDOW;
        std::vector<Edit> part = shortestScript(left.first(std::min(left.size(), WINDOW)),
                                                right.first(std::min(right.size(), WINDOW)));
        if (!whole) { // Near the window's edge, lines seem to be missing that are only out of
                      // sight.
            part.resize(part.size() / 2);
        }
        std::ranges::for_each(part, take);
    }
    script.insert(script.end(), left.size(), Edit::Delete);
    script.insert(script.end(), right.size(), Edit::Insert);
    putDeletionsFirst(script);
    return script;
}

} // namespace ttt
