// Unified diffs, of two screens and of two versions of a file.
#pragma once

#include "expect/leniency.hpp"

#include <optional>

namespace ttt {

/// The part of a dialogue that a diff looks at.
struct Excerpt {
    Pattern part;
    std::size_t linesBefore = 0;
    bool cut = false; ///< The dialogue goes on after it.
};

/// All of an everyday dialogue. Of a huge one, a little before `offset` and more after it, so that
/// a diff costs the same whatever the size.
Excerpt excerptOf(std::string_view out, const Wildcards& wildcards, const std::vector<Typed>& typed,
                  std::size_t offset, bool whole);

/// True if a diff can afford to look at all of it.
bool isEverydaySize(std::string_view out, std::size_t entries);

/// Lines are shown as a transcript writes them, so that no byte is invisible. Lines that differ
/// only in what `leniency` forgives count as equal. The result is cut to a readable size.
std::string unifiedDiff(const Excerpt& expected, const Excerpt& actual, Leniency leniency,
                        std::string_view streamName);

/// The whole of it, with the lines as an editor shows them. A new file has no `oldBytes`.
std::string diffOfFile(const std::string& path, const std::optional<std::string>& oldBytes,
                       std::string_view bytes);

} // namespace ttt
