// Looking at C, C++ and Java source in one pass, without being fooled by comments.
#pragma once

#include <string>
#include <vector>

namespace ttt {

/// The text with each comment blanked out, and each literal too unless `keepLiterals`. Offsets and
/// line breaks stay as they are.
std::string codeOf(std::string_view source, bool keepLiterals = false);

/// Names and numbers, and each other character that is not space alone. They point into `code`.
std::vector<std::string_view> lexemesOf(std::string_view code);

/// The files that `#include` lines name.
std::vector<std::string> includesOf(std::string_view source);

/// True if it names one of the ways to ask for the date or the time, in any of our languages.
bool mentionsClock(std::string_view source);

/// With each byte that is not UTF-8 as `?`, for the tools that refuse such a file.
std::string withoutStrayBytes(std::string_view source);

} // namespace ttt
