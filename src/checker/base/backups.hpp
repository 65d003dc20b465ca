// Keeping what a report is about to replace.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// True for a name that ends as `FILE.~1~` does.
bool isBackupName(const std::string& path);

/// Copies a plain file to the next such name, unless it is empty or already holds `bytes`, and
/// gives that name. Of its backups, the oldest and the five newest stay.
std::string keepBackup(const std::string& path, std::string_view bytes);

} // namespace ttt
