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
        // A program that has printed this much, and is still printing when its time is up, floods
        // as surely as one that is fast enough to reach the limit on output.
        if (timedOut() && end->stillPrinting) {
            ending = Ending{Ending::Kind::Flooded};
        }
        if (end && (end->flooded() || end->timedOut())) {
            // Where we cut a program off varies from run to run, but how its reply begins does not.
            text = text.substr(0, KEPT_BYTES);
        } else {
            // The last board and the prompt are at the end.
            text = text.substr(text.size() - KEPT_BYTES);
        }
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
        if (!text.empty() && !text.ends_with('\n')) {
            text += '\n';
        }
        text += exchanges[at].reply;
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
