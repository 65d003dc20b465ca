// Writing transcript files.
#pragma once

#include "expect/case.hpp"

#include <string_view>

namespace ttt {

/// One line of a screen.
struct ScreenLine {
    std::string_view printed; ///< With its line feed, if it has one.
    const Typed* typed = nullptr;
    const Pattern* whole = nullptr;

    /// As it stands in a file, less the `| `.
    std::string written() const;

    /// The line as a dialogue of its own.
    Pattern alone() const;
};

/// The result points into the argument.
std::vector<ScreenLine> screenLines(const Pattern& dialogue);

/// What a person would see: the output with the entries in it.
std::string screenText(const Pattern& dialogue);

std::string writeTranscript(const Case& wanted);

/// The file `oldBytes`, changed to hold `wanted`, with the same args and the same streams.
/// Comments, unchanged lines, the encoding and the line ends stay as they were.
std::string rewriteTranscript(std::string_view oldBytes, const Case& wanted);

/// `text` in the encoding of `model`, the file that it replaces. A line that stays keeps its own
/// line end, and a new one gets that of the line before it.
std::string savedLike(std::string_view text, std::string_view model);

} // namespace ttt
