// Keeping the names in a zip as the bytes that they are.
#pragma once

#include <string>

namespace ttt {

/// Clears the flag that says a name is in UTF-8, in our own copy of a zip. bsdtar drops such a name
/// if it is not valid, and merges two that spell an accent differently. Any other file is left
/// alone.
void keepNamesAsBytes(const std::string& copy);

} // namespace ttt
