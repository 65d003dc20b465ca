#include "expect/pattern.hpp"

#include <algorithm>

namespace ttt {

std::string Pattern::input() const {
    std::string all;
    for (const Typed& entry : entries) {
        all += entry.text;
    }
    return all;
}

void Pattern::append(const Pattern& more) {
    for (const std::uint32_t offset : more.wildcards) {
        wildcards.push_back(static_cast<std::uint32_t>(text.size()) + offset);
    }
    for (const Typed& entry : more.entries) {
        entries.push_back({text.size() + entry.offset, entry.text});
    }
    text += more.text;
}

Pattern Pattern::textBetween(std::size_t start, std::size_t end) const {
    Pattern part{text.substr(start, end - start)};
    for (auto at = std::ranges::lower_bound(wildcards, start); at != wildcards.end() && *at < end;
         ++at) {
        part.wildcards.push_back(*at - static_cast<std::uint32_t>(start));
    }
    return part;
}

Pattern Pattern::exchange(std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : entries[index - 1].offset;
    if (index == entries.size()) {
        return textBetween(start, text.size());
    }
    Pattern part = textBetween(start, entries[index].offset);
    part.entries = {{part.text.size(), entries[index].text}};
    return part;
}

} // namespace ttt
