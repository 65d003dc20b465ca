// A transcript, or an input with its answer, loaded as one kind of thing.
#pragma once

#include "expect/parse.hpp"
#include "process/program.hpp"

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

/// `program` with the case's arguments, set to keep the files that the case expects.
Program commandFor(const Case& wanted, const Program& program);

/// Gives the lines to type one at a time, and then none. The case must outlive it.
std::function<std::optional<std::string>()> linesToType(const Case& wanted);

/// Text with line feeds, or the very bytes if they are not text.
std::string contentOf(std::string bytes);

/// Every file that is part of the case.
std::vector<std::string> pathsOf(const CaseFiles& files);

/// Tells whether a file holds what one of `cases` expects, by any path. They must outlive it.
std::function<bool(const std::string&)> answerTest(const std::vector<CaseFiles>& cases);

/// Throws if the case cannot be read or parsed, or is a transcript that expects nothing.
Case loadCase(const CaseFiles& files);

bool parsesAsTranscript(const std::string& file);

Case transcriptCase(std::string_view bytes, const std::string& path);

} // namespace ttt
