// A test case as data, whether it came from a transcript or from an input with its answer.
#pragma once

#include "base/streams.hpp"
#include "expect/pattern.hpp"

#include <optional>

namespace ttt {

constexpr std::size_t MAX_TRANSCRIPT_MEBIBYTES = 16;
constexpr std::size_t MAX_WRITTEN_FILES = 100;

/// Where one part of a case is written down. Lines are counted from 1.
struct Origin {
    struct Place {
        std::uint32_t line;
        std::uint32_t end; ///< The size of the expected text after this line.
    };

    std::string path; ///< Empty if the case leaves that part to its default.
    std::uint32_t firstLine = 1;
    std::vector<Place> places; ///< None if the file's lines are those of the text.
    /// The file as it is stored, if it holds nothing else. A program that prints CRLF matches the
    /// file that was saved from it.
    std::optional<std::string> bytes;

    /// The line of the file that gives this offset of the expected `text`.
    std::size_t lineAt(std::string_view text, std::size_t offset) const;
};

/// What one stream of a run must hold.
struct Expectation {
    Stream stream = Stream::Stdout;
    std::string file; ///< The name of a written file, within the run's folder.
    Pattern pattern;
    Origin origin;

    /// It was pasted from a handout: the entries are mixed into the text, and the spacing is lost.
    bool isScreen = false;

    /// Where it is written down does not count.
    bool operator==(const Expectation& other) const;
};

struct Case {
    std::string input;
    std::vector<std::string> args;
    int exitStatus = 0;
    bool terminal = false; ///< It must be replayed in lock-step.

    /// In the order of `Stream`. Stdout is always there, and stderr only if it is compared.
    std::vector<Expectation> expectations = {Expectation()};

    bool isPair = false; ///< Each stream has a plain file, which cannot hold a wildcard.
    Origin argsOrigin;
    Origin exitOrigin;
    std::size_t lineNotUtf8 = 0; ///< The first such line in the file of stdout, if there is one.

    const Expectation& out() const { return expectations.front(); }
    Expectation& out() { return expectations.front(); }

    /// Null if stderr is not compared.
    const Expectation* err() const;

    /// Puts it after the others of its stream.
    Expectation& add(Expectation expectation);

    bool expectsOutput() const;

    /// False if there are entries, and nothing says after which prompt each belongs.
    bool placesItsEntries() const { return !out().pattern.entries.empty() || input.empty(); }

    /// Where it is written down does not count.
    bool operator==(const Case& other) const;
};

} // namespace ttt
