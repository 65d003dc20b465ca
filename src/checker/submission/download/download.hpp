// Sorting the paths that a teacher gives into hand-ins.
#pragma once

#include "submission/build_folder.hpp"
#include "submission/download/layouts.hpp"

namespace ttt {

struct HandInSearch {
    bool single = false; ///< A folder or an archive is one hand-in, and not a class.
    std::optional<Site> site;
    Words ownFiles; ///< The reports of this run, and the teacher's files: nobody's work.
    std::function<void(const std::string&)> tell;
    std::function<void(const std::vector<Ignored>&)> tellIgnored;
    std::string saveFolder;
    bool hasStarter = false; ///< Then a source with no `main` is a whole hand-in.
};

/// Sorted by name within each path. A class's archive is unpacked into `folder`. Throws if a path
/// cannot be read or there are no hand-ins.
std::vector<HandIn> findHandIns(const Words& named, const HandInSearch& search,
                                BuildFolder& folder);

} // namespace ttt
