// Telling an uncaught exception from what a program left on stderr.
#pragma once

#include <string>

namespace ttt {

/// The name and message of the exception that ended a C++, Python, Java or Node program, without
/// the stack. Empty if `err` shows none.
std::string uncaughtException(std::string_view err);

} // namespace ttt
