// What C and C++ sources declare, as Universal Ctags parses them.
#pragma once

#include "submission/build_folder.hpp"

#include <map>

namespace ttt {

struct Declaration {
    std::string name;
    std::string file;
    std::size_t line = 0;
    std::size_t lastLine = 0;
    std::string
        kind; ///< In the words of Ctags: `variable`, `local`, `function`, `macro` and so on.
    std::string type;
    std::string scope; ///< As in `class:Game`.
};

struct Outline {
    std::vector<Declaration> declarations;
    std::map<std::string, Words> code; ///< The lines of each file, without comments.

    /// The lines from the first of the declaration to its last.
    std::string codeOf(const Declaration& declaration) const;
};

/// `files` are under `sources` in the build folder. Throws if Ctags is missing or fails.
Outline outlineOf(BuildFolder& folder, const Words& files);

} // namespace ttt
