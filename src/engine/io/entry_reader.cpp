#include "io/entry_reader.hpp"

#include "io/encoding.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr char CONTROL_Z = '\x1A';

/// Removes the first character, and says whether it stands between entries.
bool takeIsSeparator(std::string_view& text) {
    const char first = text.front();
    if (first == ' ' || isDigit(first)) { // Nearly all input: spare it the decoding.
        text.remove_prefix(1);
        return first == ' ';
    }
    return isSpace(takeCharacter(text)) || isOneOf(first, std::string_view(",;()"));
}

std::optional<Entry> takePlainEntry(std::string_view& rest) {
    const char* start = rest.data();
    const char* end = start;
    while (!rest.empty() && rest.front() != '#') {
        if (!takeIsSeparator(rest)) {
            end = rest.data();
        } else if (start == end) {
            start = end = rest.data();
        } else {
            break;
        }
    }
    if (start == end) {
        return std::nullopt;
    }
    const std::string_view text(start, end);
    return Entry{text, wholeNumber(text)};
}

/// A lone quote is a typo, and not the mark of a CSV field.
bool hasQuotedFields(std::string_view line) {
    const std::size_t opening = line.find('"');
    return opening != std::string_view::npos && opening != line.rfind('"');
}

/// A field may hold several words, as in `"1, 2"`, so a word may have only one of its quotes.
std::string_view withoutQuotes(std::string_view word) {
    if (word.starts_with('"')) {
        word.remove_prefix(1);
    }
    if (word.ends_with('"')) {
        word.remove_suffix(1);
    }
    return word;
}

std::optional<Entry> takeQuotedEntry(std::string_view& rest) {
    while (const auto entry = takePlainEntry(rest)) {
        if (const std::string_view text = withoutQuotes(entry->text); !text.empty()) {
            return Entry{text, wholeNumber(text)};
        }
    }
    return std::nullopt;
}

std::optional<Entry> takeEntry(std::string_view& rest, bool quoted) {
    return quoted ? takeQuotedEntry(rest) : takePlainEntry(rest);
}

} // namespace

std::vector<Entry> entriesIn(std::string_view line) {
    const bool quoted = hasQuotedFields(line);
    std::vector<Entry> entries;
    while (const auto entry = takeEntry(line, quoted)) {
        entries.push_back(*entry);
    }
    return entries;
}

EntryReader::EntryReader(Source source, std::string sourceName)
    : lines(decodingSource(std::move(source))), name(std::move(sourceName)) {}

bool EntryReader::nextLine() {
    const LineReader::Result result = lines.next(rest);
    if (result == LineReader::Result::End) {
        return false;
    }
    ++linesRead;
    taken = 0;
    if (result == LineReader::Result::TooLong) {
        throw std::runtime_error(location() + ": the line is longer than 1 MiB");
    }
    if (rest.ends_with(CONTROL_Z)) {
        rest.remove_suffix(1);
    }
    quoted = hasQuotedFields(rest);
    return true;
}

std::optional<Entry> EntryReader::nextEntry() {
    const std::optional<Entry> entry = takeEntry(rest, quoted);
    taken += entry ? 1 : 0;
    return entry;
}

std::optional<std::size_t> EntryReader::numbersLeft() const {
    std::size_t count = 0;
    for (std::string_view ahead = rest; const auto entry = takeEntry(ahead, quoted); ++count) {
        if (!entry->number) {
            return std::nullopt;
        }
    }
    return count;
}

std::string_view EntryReader::takeRestOfLine() {
    return std::exchange(rest, {});
}

std::string EntryReader::location() const {
    return linesRead == 0 ? name : name + ':' + std::to_string(linesRead);
}

} // namespace ttt
