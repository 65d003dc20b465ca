// Whole files, read with a limit and written atomically. Failures are thrown.
#pragma once

#include "io/file.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

std::string readFile(const std::string& path, std::size_t maxMebibytes);

/// True for a compiled program, and for a script that can be run.
bool isProgramFile(const std::string& path);

/// True for a file that nobody has the right to write. Root could, but it is not meant to.
bool isReadOnly(const std::string& path);

/// True for a device, a pipe, and any file that we have open as an output stream.
bool isStream(const std::string& path);

/// Throws now what writeFile would throw later, before any work is spent on the content.
void requireWritable(const std::string& path);

/// Leaves the old file or the new one, never a part. Keeps permissions and follows links.
/// A stream is appended to, and a read-only file is refused.
void writeFile(const std::string& path, std::string_view bytes);

/// Leaves a whole copy with the same permissions, or none.
void copyWhole(const std::string& from, const std::string& to);

/// The files in and below a folder, and the folders with a closing slash; sorted and relative.
/// Links are followed, unless they lead back up.
std::vector<std::string> contentsOf(const std::string& folder);

/// True if `path` is `folder` or is below it, once links have been followed.
bool liesWithin(const std::string& path, const std::string& folder);

/// Copies the files and folders in `from` into `to`, where their new owner can change them.
void copyContents(const std::string& from, const std::string& to);

/// For a folder of our own making. Links are not followed.
void makeReadableByAll(const std::string& folder);

} // namespace ttt
