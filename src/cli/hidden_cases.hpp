// `report --hidden`: cases that were open when the class was graded can still be hidden.
#pragma once

#include "cli/arguments.hpp"
#include "report/results/results_file.hpp"

namespace ttt {

/// Throws where going on might publish a case that the teacher means to hide.
void hideCases(const Arguments& arguments, Results& results);

} // namespace ttt
