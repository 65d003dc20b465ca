// The words for each kind of note.
#pragma once

#include "result/note.hpp"

namespace ttt {

std::string describeNote(const Note& note);

} // namespace ttt
