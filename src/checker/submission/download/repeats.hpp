// Students who are in more than one download.
#pragma once

#include "submission/download/download.hpp"

namespace ttt {

/// Adds the rows of one more download. A student with the same site and id as an earlier one keeps
/// one row, with the newer hand-in. If the two differ and nothing shows which is newer, the row
/// gets Cause::AttemptsUnordered.
void addDownload(std::vector<HandIn>& handIns, std::vector<HandIn> more,
                 const HandInSearch& search);

} // namespace ttt
