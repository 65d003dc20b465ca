// The person's side of a dialogue with a program: stdin for the entries, and stdout to show it.
#pragma once

#include "transcript/terminal_run.hpp"

namespace ttt {

Typist personAtKeyboard();

} // namespace ttt
