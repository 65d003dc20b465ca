// A transcript, or an input with its answer, loaded as one kind of thing.
#pragma once

#include "transcript/format/parse.hpp"

#include <functional>

namespace ttt {

struct CaseFiles {
    std::string path;           ///< The transcript or the input. It names the case in reports.
    std::string answer;         ///< Empty for a transcript.
    std::uint32_t rootSize = 0; ///< How much of `path` is the folder that was searched.
    bool answerIsMissing = false;
};

struct Case {
    enum class Kind { Transcript, Pair, Screen };

    Kind kind = Kind::Transcript;
    std::string expectedPath; ///< The transcript or the answer.
    std::string bytes;        ///< That file as it is stored.
    std::string input;
    Transcript expected; ///< For a screen, `out` has the entries in it.
    Layout layout;

    /// Gives the lines to type one at a time, and then none.
    std::function<std::optional<std::string>()> typist() const;
};

/// Throws if the case cannot be read or parsed, or is a transcript that expects nothing.
Case loadCase(const CaseFiles& files);

Case transcriptCase(std::string bytes, const std::string& path);

} // namespace ttt
