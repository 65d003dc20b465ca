// Writing transcript files.
#pragma once

#include "transcript/format/transcript.hpp"

#include <string_view>

namespace ttt {

/// One line of a screen.
struct ScreenLine {
    std::string_view printed; ///< With its line feed, if it has one.
    const Typed* typed = nullptr;
    const Transcript* whole = nullptr;

    /// As it stands in a file, less the `| `.
    std::string written() const;

    /// The line as a dialogue of its own.
    Transcript alone() const;
};

/// The result points into the argument.
std::vector<ScreenLine> screenLines(const Transcript& dialogue);

/// What a person would see: the output with the entries in it.
std::string screenText(const Transcript& dialogue);

std::string writeTranscript(const Transcript& transcript);

/// The file `oldBytes`, changed to hold `wanted`, with the same args and written files. Comments,
/// unchanged lines, the encoding and the line ends stay as they were.
std::string rewriteTranscript(std::string_view oldBytes, const Transcript& wanted);

/// `text` in the encoding of `model`, the file that it replaces. A line that stays keeps its own
/// line end, and a new one gets that of the line before it.
std::string savedLike(std::string_view text, std::string_view model);

} // namespace ttt
