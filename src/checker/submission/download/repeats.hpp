// Students who are in more than one download.
#pragma once

#include "submission/download/download.hpp"

namespace ttt {

/// Adds the rows of one more download. Where a site's id is there already, the newer hand-in stays,
/// or else one that says that this cannot be told.
void addDownload(std::vector<HandIn>& handIns, std::vector<HandIn> more,
                 const HandInSearch& search);

} // namespace ttt
