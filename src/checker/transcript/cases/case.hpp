// A transcript, or an input with its answer, loaded as one kind of thing.
#pragma once

#include "process/program.hpp"
#include "transcript/format/parse.hpp"

#include <functional>

namespace ttt {

struct CaseFiles {
    std::string
        path; ///< The transcript, the input, or else NAME.args. It names the case in reports.
    std::string answer;         ///< Empty for a transcript.
    std::uint32_t rootSize = 0; ///< How much of `path` is the folder that was searched.
    bool answerIsMissing = false;
};

constexpr std::size_t MAX_INPUT_MEBIBYTES = 256;

/// One of the files that make up a case, as it is on the disk.
struct StoredFile {
    std::string path;
    std::string bytes;
};

struct Case {
    enum class Kind { Transcript, Pair, Screen };

    Kind kind = Kind::Transcript;
    std::string expectedPath; ///< The transcript or the answer.
    std::string bytes;        ///< That file as it is stored.
    std::string input;
    Transcript expected; ///< For a screen, `out` has the entries in it.
    Layout layout;

    // Beside a pair
    std::string argsPath;
    std::string exitPath;
    std::vector<StoredFile> written; ///< One for each of `expected.writes`.

    /// `program` with the case's arguments, set to keep the files that the case expects.
    Program command(const Program& program) const;

    /// Gives the lines to type one at a time, and then none.
    std::function<std::optional<std::string>()> typist() const;
};

/// Text with line feeds, or the very bytes if they are not text.
std::string contentOf(std::string bytes);

/// Every file that is part of the case.
std::vector<std::string> pathsOf(const CaseFiles& files);

/// Throws if the case cannot be read or parsed, or is a transcript that expects nothing.
Case loadCase(const CaseFiles& files);

Case transcriptCase(std::string bytes, const std::string& path);

} // namespace ttt
