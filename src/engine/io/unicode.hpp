// UTF-8, and showing untrusted bytes as harmless text.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// A byte that is not UTF-8 decodes to this plus its value, which is no real character.
constexpr char32_t STRAY_BYTE = 0xDC00;

/// Removes the first character from `text`, which must not be empty.
char32_t takeCharacter(std::string_view& text);

void appendUtf8(std::string& text, char32_t character);

/// White space of any script, and the no-break space of Windows-1252.
bool isSpace(char32_t character);

/// False for stray bytes, controls, characters that reorder text, and any space but U+0020.
bool isPrintable(char32_t character);

/// Appends `\xHH` for each byte.
void appendEscaped(std::string& text, std::string_view bytes);

/// `text` with all that is neither printable nor in `kept` written as `\xHH`.
std::string visibleKeeping(std::string_view text, std::u32string_view kept);

/// `text` with all that is not printable written as `\xHH`.
std::string visible(std::string_view text);

/// The same, but line feeds and tabs stay.
std::string visibleLines(std::string_view text);

/// At most `limit` characters, then `...` if any were cut.
std::string shortened(std::string_view text, std::size_t limit);

/// Visible, shortened and in quotes, for use inside a message.
std::string inQuotes(std::string_view text);

std::string_view trimmed(std::string_view text);

} // namespace ttt
