// Text inside XML and HTML.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// Escapes control bytes and bad UTF-8 too, since one of those would make a reader drop the file.
std::string asMarkup(std::string_view text);

} // namespace ttt
