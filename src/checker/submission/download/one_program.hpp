// Telling the files of one program from those of a class.
#pragma once

#include "submission/download/download.hpp"

namespace ttt {

/// One file, with the sources beside it that it includes or imports. Unless there is a starter,
/// those that share its headers come too. `others` are hand-ins of their own, and stay out.
HandIn handInOfFile(const std::string& path, const Words& others, bool hasStarter);

/// A student's own folder or archive is easily given where a class is expected. If it is one
/// program, its rows become one.
void joinOneProgram(Download& download, const std::string& path, const HandInSearch& search);

} // namespace ttt
