#include "io/unicode.hpp"

#include <utf8proc.h>

#include <array>

namespace ttt {
namespace {

constexpr char32_t ZERO_WIDTH_SPACE = 0x200B;
constexpr char32_t BYTE_ORDER_MARK = 0xFEFF;

const utf8proc_property_t& factsOf(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool isIn(char32_t character, utf8proc_category_t first, utf8proc_category_t last) {
    return factsOf(character).category >= first && factsOf(character).category <= last;
}

bool reordersText(char32_t character) {
    const auto& facts = factsOf(character);
    return facts.category == UTF8PROC_CATEGORY_CF && facts.bidi_class != UTF8PROC_BIDI_CLASS_BN;
}

} // namespace

char32_t takeCharacter(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto length = utf8proc_iterate(bytes, std::ssize(text), &character);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(character) : STRAY_BYTE + bytes[0];
}

void appendUtf8(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length =
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
}

bool isSpace(char32_t character) {
    return (character >= '\t' && character <= '\r') ||
           isIn(character, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP) ||
           character == ZERO_WIDTH_SPACE || character == BYTE_ORDER_MARK ||
           character == STRAY_BYTE + 0xA0;
}

bool isPrintable(char32_t character) {
    const bool bannedFromXml = character == 0xFFFE || character == 0xFFFF;
    const bool control = factsOf(character).category == UTF8PROC_CATEGORY_CC;
    const bool stray = factsOf(character).category == UTF8PROC_CATEGORY_CS;
    return character == ' ' ||
           !(control || stray || bannedFromXml || isSpace(character) || reordersText(character));
}

void appendEscaped(std::string& text, std::string_view bytes) {
    constexpr std::string_view DIGITS = "0123456789ABCDEF";
    for (const char byte : bytes) {
        const auto value = static_cast<unsigned char>(byte);
        text += {'\\', 'x', DIGITS[value / 16], DIGITS[value % 16]};
    }
}

std::string visibleKeeping(std::string_view text, std::u32string_view kept) {
    std::string shown;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t character = takeCharacter(text);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        if (isPrintable(character) || kept.find(character) != std::u32string_view::npos) {
            shown += bytes;
        } else {
            appendEscaped(shown, bytes);
        }
    }
    return shown;
}

std::string visible(std::string_view text) {
    return visibleKeeping(text, U"");
}

std::string visibleLines(std::string_view text) {
    return visibleKeeping(text, U"\n\t");
}

std::string shortened(std::string_view text, std::size_t limit) {
    std::string_view rest = text;
    for (std::size_t count = 0; count < limit && !rest.empty(); ++count) {
        takeCharacter(rest);
    }
    return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string inQuotes(std::string_view text) {
    return '\'' + visible(shortened(text, 60)) + '\'';
}

std::string_view trimmed(std::string_view text) {
    const char* first = nullptr;
    const char* last = nullptr;
    while (!text.empty()) {
        const char* start = text.data();
        if (!isSpace(takeCharacter(text))) {
            first = first == nullptr ? start : first;
            last = text.data();
        }
    }
    return {first, last};
}

} // namespace ttt
