// From a draft of a case to the bytes of its files. Nothing is written here.
#pragma once

#include "expect/case.hpp"

namespace ttt {

struct StoredFile {
    std::string path;
    std::string bytes;
    std::optional<std::string> oldBytes; ///< None for a new file.
};

struct StoredCase {
    Case loaded;                   ///< As a replay will read it from those bytes.
    std::vector<StoredFile> files; ///< Those that must change.
    std::vector<std::size_t> linesWithNewWildcards;
};

/// As a new transcript. Throws NotKept if it is too large.
StoredCase storedAnew(const Case& draft, const std::string& path);

/// In the files of `old`, whose comments, encoding and line ends stay. Throws as above.
StoredCase storedOver(const Case& old, const Case& draft);

} // namespace ttt
