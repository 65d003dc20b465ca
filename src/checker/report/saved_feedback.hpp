// A student's own folder under --save.
#pragma once

#include "base/save_folder.hpp"
#include "report/student_view.hpp"

namespace ttt {

/// Writes NAME/report.txt, and NAME/CHECK.in and NAME/CHECK.transcript for each failure. Whatever
/// else we once wrote there goes, since it may now be hidden.
void saveFeedback(SaveFolder& folder, const StudentView& handIn);

} // namespace ttt
