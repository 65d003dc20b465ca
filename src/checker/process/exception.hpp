// Telling an uncaught exception from what a program left on stderr.
#pragma once

#include <string>

namespace ttt {

/// The name and message of the exception that ended a C++, Python, Java or Node program, without
/// the stack. A syntax error in Python counts as one. Empty if `err` shows none.
std::string uncaughtException(std::string_view err);

/// The last line of the program's own that the stack of a Python or Java exception names, as in
/// `main.py:37`. Empty if there is none.
std::string placeOfException(std::string_view err);

} // namespace ttt
