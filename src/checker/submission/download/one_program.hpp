// Telling the files of one program from those of a class.
#pragma once

#include "submission/download/download.hpp"

namespace ttt {

/// One file, with the sources beside it that it names or that share its headers, except for
/// `others`.
HandIn handInOfFile(const std::string& path, const Words& others, bool hasStarter);

/// A student's own folder or archive is easily given where a class is expected. If it is one
/// program, its rows become one.
void joinOneProgram(Download& download, const std::string& path, const HandInSearch& search);

} // namespace ttt
