// Reading transcript files.
#pragma once

#include "transcript/format/transcript.hpp"

#include <stdexcept>
#include <string_view>

namespace ttt {

/// Says `FILE:LINE: REASON`.
struct ParseError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Where each part of a transcript stands in its file, by line numbers from 1.
struct Layout {
    struct Place {
        std::uint32_t line;
        std::uint32_t end; ///< The size of the stream after this line.
    };

    struct File {
        std::uint32_t nameLine;
        std::vector<Place> lines;
    };

    std::vector<Place> out;
    std::vector<Place> err;
    std::vector<File> writes;
    std::uint32_t argsLine = 0;
    std::uint32_t exitLine = 0;
};

struct ParsedTranscript {
    Transcript transcript;
    Layout layout;
};

/// `bytes` may be in any encoding that decodeText takes.
ParsedTranscript parseTranscript(std::string_view bytes, const std::string& fileName);

/// Splits on spaces, with double quotes to group and the format's escapes. Throws ParseError.
std::vector<std::string> splitArguments(std::string_view text);

/// From 0 to 255. Throws ParseError.
int parseExitStatus(std::string_view text);

/// The name of a written file in its plain form. Throws ParseError if it leads out of the run's
/// folder.
std::string writtenName(const std::string& name);

} // namespace ttt
