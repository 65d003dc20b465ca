// Opening zips and other archives with bsdtar, within limits.
#pragma once

#include "submission/build_folder.hpp"
#include "submission/hand_in.hpp"

namespace ttt {

/// What may still be unpacked.
struct ArchiveAllowance {
    std::uint64_t bytes;
    std::uint64_t files;
};

constexpr ArchiveAllowance CLASS_ALLOWANCE{std::uint64_t{8} << 30, 500'000};
constexpr ArchiveAllowance STUDENT_ALLOWANCE{std::uint64_t{512} << 20, 20'000};

/// Its files, with no paths, since nothing is unpacked. Throws if it cannot be listed.
std::vector<HandInFile> namesIn(BuildFolder& folder, const std::string& archive);

/// Unpacks it into the build folder, and takes its size from `allowance`. A file that is damaged,
/// too large or points outside comes with its problem. Throws if the archive cannot be listed or is
/// past the allowance.
std::vector<HandInFile> unpack(BuildFolder& folder, const std::string& archive,
                               ArchiveAllowance& allowance);

} // namespace ttt
