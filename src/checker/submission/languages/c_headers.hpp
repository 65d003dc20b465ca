// Making C and C++ that was written on Windows build here.
#pragma once

#include "submission/languages/languages.hpp"

namespace ttt {

/// Beside `sources` in the build folder.
constexpr const char* COMPAT_FOLDER = "compat";

struct Headers {
    /// For each file, the files of the hand-in that it includes.
    std::multimap<std::string, std::string> included;
};

/// Mends `void main`, and provides each header that only Windows would find. Notes what it
/// forgives.
Headers prepareSources(const BuildFolder& folder, Sources& sources);

} // namespace ttt
