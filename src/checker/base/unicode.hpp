// Letters, widths and escape codes in what other programs print.
#pragma once

#include "io/unicode.hpp"

namespace ttt {

constexpr bool isStray(char32_t character) {
    return character >= STRAY_BYTE && character <= STRAY_BYTE + 0xFF;
}

bool isUtf8(std::string_view text);

/// The offset of the character that holds the byte at `offset`.
std::size_t startOfCharacter(std::string_view text, std::size_t offset);

bool isLetter(char32_t character);
bool isCurrencySign(char32_t character);
char32_t smallLetter(char32_t character);

/// The one spelling that a character has whatever its case, such as `ss` for `ß`.
std::string caseFolded(char32_t character);

/// With accents composed, and without soft hyphens and their like. Bad UTF-8 stays as it is.
std::string composed(std::string_view text);

/// The width on a terminal.
std::size_t columnsOf(std::string_view text);

/// As `visible`, but every kind of space stays, as a name or a title must keep them.
std::string visibleWithSpaces(std::string_view text);

/// At most `size` bytes from the end. They start at the start of a line, or else with `...`.
std::string lastLinesOf(std::string_view text, std::size_t size);

/// The last line that is not blank.
std::string_view lastLineOf(std::string_view text);

/// `text` less its escape sequences. One that moves the cursor to another row becomes a line feed.
std::string withoutEscapeCodes(std::string_view text);

} // namespace ttt
