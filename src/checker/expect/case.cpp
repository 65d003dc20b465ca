#include "expect/case.hpp"

#include <algorithm>
#include <tuple>

namespace ttt {

std::size_t Origin::lineAt(std::string_view text, std::size_t offset) const {
    if (places.empty()) {
        const std::string_view before = text.substr(0, std::min(offset, text.size() - 1));
        return firstLine + static_cast<std::size_t>(std::ranges::count(before, '\n'));
    }
    const auto place = std::ranges::upper_bound(places, offset, {}, &Place::end);
    return place != places.end() ? place->line : places.back().line;
}

bool Expectation::operator==(const Expectation& other) const {
    return std::tie(stream, file, pattern, isScreen) ==
           std::tie(other.stream, other.file, other.pattern, other.isScreen);
}

const Expectation* Case::err() const {
    return expectations.back().stream == Stream::Stderr ? &expectations.back() : nullptr;
}

Expectation& Case::add(Expectation expectation) {
    const auto place =
        std::ranges::upper_bound(expectations, expectation.stream, {}, &Expectation::stream);
    return *expectations.insert(place, std::move(expectation));
}

bool Case::expectsOutput() const {
    return std::ranges::any_of(expectations, [](const Expectation& expectation) {
        return expectation.stream == Stream::Written || !expectation.pattern.text.empty();
    });
}

bool Case::operator==(const Case& other) const {
    return std::tie(input, args, exitStatus, terminal, expectations) ==
           std::tie(other.input, other.args, other.exitStatus, other.terminal, other.expectations);
}

} // namespace ttt
