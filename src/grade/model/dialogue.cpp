#include "grade/model/dialogue.hpp"

namespace ttt {

std::string Dialogue::replies(std::size_t first, std::size_t final) const {
    std::string text;
    for (std::size_t at = first; at <= final; ++at) {
        text.append(text.empty() || text.ends_with('\n') ? "" : "\n").append(exchanges[at].reply);
    }
    return text;
}

Transcript Dialogue::upTo(std::size_t exchange) const {
    Transcript transcript{.out = exchanges[0].reply, .terminal = true};
    for (std::size_t at = 1; at <= exchange; ++at) {
        transcript.typed.push_back({transcript.out.size(), exchanges[at].entry + '\n'});
        transcript.out += exchanges[at].reply;
    }
    return transcript;
}

} // namespace ttt
