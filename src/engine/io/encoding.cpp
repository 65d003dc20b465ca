#include "io/encoding.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

#include <boost/locale/utf.hpp>

#include <array>

namespace ttt {
namespace {

/// In the order of Encoding.
constexpr std::array<std::string_view, 4> MARKS = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
constexpr char32_t REPLACEMENT = 0xFFFD;

bool isPartOfAMark(std::string_view bytes) {
    return std::ranges::any_of(MARKS, [&](std::string_view mark) {
        return bytes.size() < mark.size() && mark.starts_with(bytes);
    });
}

} // namespace

std::string_view markOf(Encoding encoding) {
    return MARKS[static_cast<std::size_t>(encoding)];
}

Encoding detectEncoding(std::string_view bytes) {
    for (const auto encoding : {Encoding::MarkedUtf8, Encoding::Utf16Little, Encoding::Utf16Big}) {
        if (bytes.starts_with(markOf(encoding))) {
            return encoding;
        }
    }
    return Encoding::Utf8;
}

bool isUtf16(Encoding encoding) {
    return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big;
}

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    pending += bytes;
    if (!encodingKnown) {
        if (!bytes.empty() && isPartOfAMark(pending)) {
            return;
        }
        encoding = detectEncoding(pending);
        encodingKnown = true;
        pending.erase(0, markOf(encoding).size());
    }
    const std::size_t from = text.size();
    if (isUtf16(encoding)) {
        decodeUtf16(text, bytes.empty());
    } else {
        text += pending;
        pending.clear();
    }
    normaliseLineEnds(text, from);
}

void TextDecoder::decodeUtf16(std::string& text, bool atEnd) {
    namespace utf = boost::locale::utf;
    std::u16string units;
    for (std::size_t at = 0; at + 2 <= pending.size(); at += 2) {
        const auto first = static_cast<unsigned char>(pending[at]);
        const auto second = static_cast<unsigned char>(pending[at + 1]);
        units += static_cast<char16_t>(encoding == Encoding::Utf16Big ? (first << 8) | second
                                                                      : (second << 8) | first);
    }
    auto unit = units.begin();
    while (unit != units.end()) {
        auto next = unit;
        const utf::code_point character = utf::utf_traits<char16_t>::decode(next, units.end());
        if (character == utf::incomplete) {
            break;
        }
        // Half of a pair is marked, not dropped: that would join the entries on either side.
        appendUtf8(text, character == utf::illegal ? REPLACEMENT : character);
        unit = character == utf::illegal ? unit + 1 : next;
    }
    pending.erase(0, 2 * static_cast<std::size_t>(unit - units.begin()));
    if (atEnd && !pending.empty()) {
        // A closing Ctrl-Z is one byte in any encoding.
        appendUtf8(text, pending == "\x1A" ? U'\x1A' : REPLACEMENT);
        pending.clear();
    }
}

// A CR ends its line at once: to wait for a possible LF would stall a dialogue.
void TextDecoder::normaliseLineEnds(std::string& text, std::size_t from) {
    if (!afterCarriageReturn && text.find('\r', from) == std::string::npos) {
        return;
    }
    std::size_t kept = from;
    for (const char letter : std::string_view(text).substr(from)) {
        if (letter != '\n' || !afterCarriageReturn) {
            text[kept++] = letter == '\r' ? '\n' : letter;
        }
        afterCarriageReturn = letter == '\r';
    }
    text.resize(kept);
}

Source decodingSource(Source source) {
    return [source = std::move(source), decoder = TextDecoder(), text = std::string(),
            ended = false](std::span<char> buffer) mutable {
        while (text.empty() && !ended) {
            const std::size_t count = source(buffer);
            ended = count == 0;
            decoder.decode({buffer.data(), count}, text);
        }
        const std::size_t count = text.copy(buffer.data(), buffer.size());
        text.erase(0, count);
        return count;
    };
}

} // namespace ttt
