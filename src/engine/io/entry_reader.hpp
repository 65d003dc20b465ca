// Entries, the words and numbers that a player types, from a terminal or a file of any origin.
#pragma once

#include "io/line_reader.hpp"

#include <optional>
#include <vector>

namespace ttt {

struct Entry {
    std::string_view text; ///< Valid until the next line is read.
    std::optional<int> number;
};

std::vector<Entry> entriesIn(std::string_view line);

class EntryReader {
public:
    /// `sourceName` is for messages.
    EntryReader(Source source, std::string sourceName);

    /// Moves to the next line. False at the end of input; throws if the line is too long.
    bool nextLine();

    /// The next entry of the current line, if it has one left.
    std::optional<Entry> nextEntry();

    /// How many entries have been taken from the current line.
    std::size_t entriesTaken() const { return taken; }

    /// How many are left on it; none unless all of those are numbers.
    std::optional<std::size_t> numbersLeft() const;

    /// Removes what is left of the current line, and returns it raw.
    std::string_view takeRestOfLine();

    std::size_t lineNumber() const { return linesRead; }

    /// `NAME:LINE`, or the name alone before any line.
    std::string location() const;

private:
    LineReader lines;
    std::string name;
    std::string_view rest;
    bool quoted = false; ///< The current line has CSV fields in double quotes.
    std::size_t linesRead = 0;
    std::size_t taken = 0;
};

} // namespace ttt
