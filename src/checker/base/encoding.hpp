// Whole files as editors and shells save them, turned into UTF-8 with line feeds, and back.
#pragma once

#include "io/encoding.hpp"

#include <vector>

namespace ttt {

bool isUtf16(std::string_view bytes);

/// A whole file, less any closing Ctrl-Z.
std::string decodeText(std::string_view bytes);

/// `text` in the encoding of `model`, the file that it replaces.
std::string encodeLike(std::string_view text, std::string_view model);

/// LF, CRLF or CR for each line of a file that has an end.
std::vector<std::string_view> lineEndsOf(std::string_view bytes);

} // namespace ttt
