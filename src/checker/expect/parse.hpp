// Reading transcript files.
#pragma once

#include "expect/case.hpp"

#include <stdexcept>
#include <string_view>

namespace ttt {

/// Says `FILE:LINE: REASON`.
struct ParseError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// `bytes` may be in any encoding that decodeText takes.
Case parseTranscript(std::string_view bytes, const std::string& fileName);

/// Splits on spaces, with double quotes to group and the format's escapes. Throws ParseError.
std::vector<std::string> splitArguments(std::string_view text);

/// From 0 to 255. Throws ParseError.
int parseExitStatus(std::string_view text);

/// The name of a written file in its plain form. Throws ParseError if it leads out of the run's
/// folder.
std::string writtenName(const std::string& name);

} // namespace ttt
