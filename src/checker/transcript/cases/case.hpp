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

/// Where one part of what a case expects is written down.
struct Origin {
    std::string path; ///< Empty if the case leaves that part to its default.
    std::uint32_t firstLine = 1;
    std::vector<Layout::Place> places; ///< None if the file's lines are those of the text.
    /// The file as it is stored, if it holds nothing else. A program that prints CRLF matches the
    /// file that was saved from it.
    std::optional<std::string> bytes;

    /// The line of the file that gives this offset of the expected `text`.
    std::size_t lineAt(std::string_view text, std::size_t offset) const;
};

struct Case {
    std::string input;
    Transcript expected;
    bool outHoldsEntries = false; ///< As a run that was pasted from a handout does.
    std::size_t lineNotUtf8 = 0;  ///< The first such line in the file of `out`, if there is one.

    Origin out;
    Origin err;
    Origin args;
    Origin exit;
    std::vector<Origin> written; ///< One for each of `expected.writes`.

    /// False if there are entries, and nothing says after which prompt each belongs.
    bool placesItsEntries() const { return !expected.typed.empty() || input.empty(); }

    /// `program` with the case's arguments, set to keep the files that the case expects.
    Program command(const Program& program) const;

    /// Gives the lines to type one at a time, and then none.
    std::function<std::optional<std::string>()> typist() const;
};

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
