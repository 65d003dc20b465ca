// What newer compilers have that an older g++ lacks.
#pragma once

#include "submission/build_folder.hpp"

namespace ttt {

/// The major version of g++. It is asked once.
int gccVersion(BuildFolder& folder);

/// As in "23", for the newest C++ that this version has.
std::string newestStandard(int version);

/// The version of g++ that has the standard header or name that these errors miss, or 0.
int versionNeededFor(std::string_view errors);

} // namespace ttt
