// Every command gets exactly one well-formed reply.
#include "base/text.hpp"
#include "fuzz.hpp"
#include "gtp/engine.hpp"

namespace {

std::size_t commandsIn(std::string_view bytes) {
    std::size_t count = 0;
    for (const std::string_view raw : ttt::splitLines(bytes)) {
        std::string line(raw.substr(0, raw.find('#')));
        line.erase(0, line.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        std::erase_if(
            line, [](unsigned char byte) { return (byte < 32 && byte != '\t') || byte == 127; });
        const auto words = ttt::splitWords(line);
        if (words.empty()) {
            continue;
        }
        ++count;
        const std::size_t wordsOfQuit = std::ranges::all_of(words[0], ttt::isDigit) ? 2 : 1;
        if (words.size() == wordsOfQuit && words.back() == "quit") {
            break;
        }
    }
    return count;
}

} // namespace

bool holdsFor(std::string_view bytes) {
    std::string printed;
    ttt::Output out([&](std::string_view more) { printed += more; });
    ttt::serveGtp(ttt::stringSource(bytes), out, {ttt::Level::Medium});
    std::size_t replies = 0;
    for (std::string_view rest = printed; !rest.empty(); ++replies) {
        const std::size_t end = rest.find("\n\n");
        if ((rest[0] != '=' && rest[0] != '?') || end == std::string_view::npos) {
            return false;
        }
        rest.remove_prefix(end + 2);
    }
    return replies == commandsIn(bytes);
}
