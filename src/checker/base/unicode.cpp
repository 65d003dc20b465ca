#include "base/unicode.hpp"

#include "base/text.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <utility>

namespace ttt {
namespace {

/// In UTF-8, each byte of a character but the first starts with the bits 10.
bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

} // namespace

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (isStray(takeCharacter(text))) {
            return false;
        }
    }
    return true;
}

std::size_t startOfCharacter(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && continuesCharacter(text[offset])) {
        --offset;
    }
    return offset;
}

bool isLetter(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool isCurrencySign(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_SC;
}

char32_t smallLetter(char32_t character) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

std::string caseFolded(char32_t character) {
    std::array<utf8proc_int32_t, 4> parts{};
    const auto count =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                                parts.size(), UTF8PROC_CASEFOLD, nullptr);
    std::string folded;
    for (std::size_t at = 0; std::cmp_less(at, count) && at < parts.size(); ++at) {
        appendUtf8(folded, static_cast<char32_t>(parts[at]));
    }
    return folded;
}

std::string composed(std::string_view text) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE));
    std::string result = size < 0 ? std::string(text) : std::string(bytes, bytes + size);
    std::free(bytes);
    return result;
}

std::size_t columnsOf(std::string_view text) {
    constexpr utf8proc_int32_t AS_EMOJI = 0xFE0F;
    std::size_t columns = 0;
    std::size_t cluster = 0; // Accents, skin tones and joined emoji share their base's columns.
    utf8proc_int32_t state = 0;
    for (utf8proc_int32_t previous = ' '; !text.empty();) {
        const auto character = static_cast<utf8proc_int32_t>(takeCharacter(text));
        if (utf8proc_grapheme_break_stateful(previous, character, &state)) {
            columns += std::exchange(cluster, 0);
        }
        const bool flag =
            utf8proc_get_property(character)->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
        const int width = flag || character == AS_EMOJI ? 2 : utf8proc_charwidth(character);
        cluster = std::max(cluster, static_cast<std::size_t>(width));
        previous = character;
    }
    return columns + cluster;
}

std::string visibleWithSpaces(std::string_view text) {
    return visibleKeeping(text,
                          U"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008"
                          U"\u2009\u200A\u200B\u202F\u205F\u3000");
}

std::string lastLinesOf(std::string_view text, std::size_t size) {
    if (text.size() <= size) {
        return std::string(text);
    }
    std::size_t start = text.size() - size;
    if (const std::size_t feed = text.find('\n', start - 1); feed < text.size() - 1) {
        return std::string(text.substr(feed + 1));
    }
    while (start < text.size() && continuesCharacter(text[start])) {
        ++start;
    }
    return "..." + std::string(text.substr(start));
}

std::string_view lastLineOf(std::string_view text) {
    text = trimmed(text);
    return text.substr(text.rfind('\n') + 1);
}

std::string withoutEscapeCodes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\x1B' || at + 1 == text.size()) {
            plain += text[at];
        } else if (text[++at] == '[') {
            at = std::min(text.find_first_not_of("0123456789:;<=>? ", at + 1), text.size() - 1);
            plain += isOneOf(text[at], std::string_view("HfBE")) ? "\n" : "";
        } else if (text[at] == ']') { // A window title.
            at = std::min(text.find_first_of("\a\\\n", at), text.size());
        } else if (text[at] == '(') { // A character set, named by one more letter.
            ++at;
        }
    }
    return plain;
}

} // namespace ttt
