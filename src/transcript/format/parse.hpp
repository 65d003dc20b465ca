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

    std::vector<Place> out;
    std::vector<Place> err;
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

} // namespace ttt
