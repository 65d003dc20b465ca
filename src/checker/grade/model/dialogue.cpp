#include "grade/model/dialogue.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

namespace ttt {

void Dialogue::add(std::string entry, std::string_view printed, const std::optional<Ending>& end) {
    // A board and a result fit in this many bytes, so a talkative program costs no more memory.
    constexpr std::size_t KEPT_BYTES = 8192;
    assert(!ending);
    std::string text = withoutEscapeCodes(printed);
    std::erase(text, '\r');
    ending = end;
    if (text.size() > KEPT_BYTES) {
        if (timedOut() && end->stillPrinting) { // It is only slower about it.
            ending = Ending{Ending::Kind::Flooded};
        }
        // Where a flood is cut off varies from run to run, but how it begins does not.
        const bool endless = end && (end->flooded() || end->timedOut());
        text = text.substr(endless ? 0 : text.size() - KEPT_BYTES, KEPT_BYTES);
    }
    exchanges.push_back({std::move(entry), std::move(text)});
}

Lines Dialogue::entries() const {
    Lines lines;
    std::transform(exchanges.begin() + 1, exchanges.end(), std::back_inserter(lines),
                   std::mem_fn(&Exchange::entry));
    return lines;
}

std::string Dialogue::replies(std::size_t first, std::size_t final) const {
    assert(final < exchanges.size());
    std::string text;
    for (std::size_t at = first; at <= final; ++at) {
        text.append(text.empty() || text.ends_with('\n') ? "" : "\n").append(exchanges[at].reply);
    }
    return text;
}

Pattern Dialogue::upTo(std::size_t exchange) const {
    Pattern screen{.text = exchanges[0].reply};
    for (std::size_t at = 1; at <= exchange; ++at) {
        screen.entries.push_back({screen.text.size(), exchanges[at].entry + '\n'});
        screen.text += exchanges[at].reply;
    }
    return screen;
}

} // namespace ttt
