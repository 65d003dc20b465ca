#include "base/encoding.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace ttt {
namespace {

std::string encode(std::string_view text, Encoding encoding) {
    if (!isUtf16(encoding)) {
        return std::string(text);
    }
    std::string bytes;
    for (const char16_t unit :
         boost::locale::conv::utf_to_utf<char16_t>(text.data(), text.data() + text.size())) {
        const auto high = static_cast<char>(unit >> 8);
        const auto low = static_cast<char>(unit);
        bytes += encoding == Encoding::Utf16Big ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

} // namespace

bool isUtf16(std::string_view bytes) {
    return isUtf16(detectEncoding(bytes));
}

std::string decodeText(std::string_view bytes) {
    TextDecoder decoder;
    std::string text;
    decoder.decode(bytes, text);
    decoder.decode({}, text);
    if (text.ends_with('\x1A')) {
        text.pop_back();
    }
    return text;
}

std::string encodeLike(std::string_view text, std::string_view model) {
    const Encoding encoding = detectEncoding(model);
    return std::string(markOf(encoding)) + encode(text, encoding);
}

std::vector<std::string_view> lineEndsOf(std::string_view bytes) {
    const std::string feed = encode("\n", detectEncoding(bytes));
    const std::string carriageReturn = encode("\r", detectEncoding(bytes));
    std::vector<std::string_view> ends;
    std::string_view previous;
    for (std::size_t at = 0; at < bytes.size(); at += feed.size()) {
        const std::string_view unit = bytes.substr(at, feed.size());
        if (unit == feed && previous == carriageReturn) {
            ends.back() = "\r\n";
        } else if (unit == feed || unit == carriageReturn) {
            ends.emplace_back(unit == feed ? "\n" : "\r");
        }
        previous = unit;
    }
    return ends;
}

} // namespace ttt
