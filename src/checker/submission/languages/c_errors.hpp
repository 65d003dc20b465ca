// Telling a true mistake from a lack that another library might fill.
#pragma once

#include "submission/build_folder.hpp"

namespace ttt {

/// False only if the first of these errors is a missing semicolon or closing brace, or a name in
/// C++ that no standard header knows. They must come from a build with compat/prelude.h.
bool libraryMayMend(BuildFolder& folder, std::string_view errors);

/// True if the first of these errors is about a name that Windows compilers have and GCC lacks.
bool lacksWindowsName(std::string_view errors);

} // namespace ttt
