#include "expect/write.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "expect/edit_script.hpp"
#include "expect/parse.hpp"

#include <deque>
#include <utility>

namespace ttt {
namespace {

using Lines = std::vector<std::string>;

std::string escape(std::string_view bytes) {
    return visible(replaced(replaced(replaced(bytes, "\\", "\\\\"), "{", "\\{"), "}", "\\}"));
}

std::string escapeAround(std::string_view bytes, const Wildcards& wildcards) {
    std::string text;
    std::size_t start = 0;
    for (const std::size_t offset : wildcards) {
        const std::string_view wildcard = bytes.substr(offset, wildcardAt(bytes, offset).size());
        text.append(escape(bytes.substr(start, offset - start))).append(wildcard);
        start = offset + wildcard.size();
    }
    return text + escape(bytes.substr(start));
}

std::string escapeLine(std::string_view bytes, const Wildcards& wildcards) {
    return bytes.ends_with('\n') ? escapeAround(bytes.substr(0, bytes.size() - 1), wildcards)
                                 : escapeAround(bytes, wildcards) + "\\c";
}

char markOf(Stream stream) {
    if (stream == Stream::Stdout) {
        return '|';
    }
    return stream == Stream::Stderr ? '!' : '>';
}

Lines linesFor(const Expectation& expectation) {
    if (expectation.stream == Stream::Stderr && expectation.pattern.text.empty()) {
        return {"! \\c"}; // With no line at all, stderr would not be compared.
    }
    Lines lines;
    for (const ScreenLine& line : screenLines(expectation.pattern)) {
        const std::string text = line.written();
        lines.push_back(markOf(expectation.stream) + (text.empty() ? "" : ' ' + text));
    }
    return lines;
}

Lines exitLines(const Case& wanted) {
    return wanted.exitStatus == 0 ? Lines() : Lines{"exit " + std::to_string(wanted.exitStatus)};
}

std::string quotedWord(const std::string& argument) {
    const std::string word = replaced(escape(argument), "\"", "\\x22");
    return word.empty() || contains(word, " ") ? '"' + word + '"' : word;
}

/// One line of a file, as we would write it.
std::string respelt(const std::string& line) {
    const Case parsed = parseTranscript(line.starts_with('>') ? "writes any\n" + line : line, "");
    return joined(linesFor(parsed.expectations.back()), "\n") + joined(exitLines(parsed), "\n");
}

std::string terminated(const Lines& lines) {
    return lines.empty() ? "" : joined(lines, "\n") + '\n';
}

/// A `\...` stands alone, also where it follows text that has no line feed.
void addWholeLine(std::vector<ScreenLine>& lines, std::string_view line, const Pattern& whole) {
    if (line.size() > ANY_LINES.size() && line.ends_with(ANY_LINES)) {
        const std::string_view before = line.substr(0, line.size() - ANY_LINES.size());
        const auto offset = static_cast<std::uint32_t>(before.end() - whole.text.data());
        if (std::ranges::binary_search(whole.wildcards, offset)) {
            lines.push_back({before, nullptr, &whole});
            line.remove_prefix(before.size());
        }
    }
    lines.push_back({line, nullptr, &whole});
}

/// Lines with equal keys are versions of each other. A prompt goes by its entry, whatever its
/// words.
std::vector<std::string_view> keysOf(const Lines& lines) {
    std::vector<std::string_view> keys(lines.begin(), lines.end());
    for (std::string_view& key : keys) {
        if (key.ends_with('}') && contains(key, "{")) {
            key.remove_prefix(key.rfind('{'));
        }
    }
    return keys;
}

/// A file being changed. Each slot starts as one line, and may become none or several.
class Draft {
public:
    explicit Draft(std::string_view text) {
        for (const std::string_view line : splitLines(text)) {
            slots.push_back(std::string(line) + '\n');
        }
        slots.emplace_back(); // For parts that the file did not have.
    }

    /// Makes the lines at `places` say `wanted`. If there are none, the new ones follow the line
    /// `heading`, or go at the end.
    void replace(const std::vector<Origin::Place>& places, const Lines& wanted,
                 std::uint32_t heading = 0) {
        Lines old;
        for (const Origin::Place& place : places) {
            old.push_back(respelt(slots[place.line - 1]));
        }
        std::string* current = nullptr; // The slot that takes the next new line.
        if (places.empty()) {
            current = heading == 0 ? &slots.back() : &slots[heading - 1];
        }
        std::string beforeFirst;
        // A new line takes the slot of one that it replaces, and so stays below that one's comment.
        std::deque<std::string*> emptied;
        std::size_t oldIndex = 0;
        auto line = wanted.begin();
        for (const Edit edit : editScript(keysOf(old), keysOf(wanted))) {
            if (edit == Edit::Insert) {
                if (!emptied.empty()) {
                    current = emptied.front();
                    emptied.pop_front();
                }
                (current != nullptr ? *current : beforeFirst) += *line++ + '\n';
                continue;
            }
            std::string& slot = slots[places[oldIndex].line - 1];
            if (edit == Edit::Delete) {
                slot.clear();
                emptied.push_back(&slot);
            } else {
                slot = old[oldIndex] == *line ? slot : *line + '\n';
                emptied.clear();
                current = &slot;
                ++line;
            }
            slot.insert(0, std::exchange(beforeFirst, ""));
            ++oldIndex;
        }
    }

    std::string text() const { return joined(slots, ""); }

private:
    Lines slots;
};

} // namespace

std::string ScreenLine::written() const {
    const Wildcards wildcards = alone().wildcards;
    if (typed != nullptr) {
        return escapeAround(printed, wildcards) + '{' + escapeLine(typed->text, {}) + '}';
    }
    std::string text = escapeLine(printed, wildcards);
    return text.ends_with(' ') ? text.replace(text.size() - 1, 1, "\\s") : text;
}

Pattern ScreenLine::alone() const {
    const auto start = static_cast<std::size_t>(printed.data() - whole->text.data());
    Pattern line = whole->textBetween(start, start + printed.size());
    if (typed != nullptr) {
        line.entries = {{printed.size(), typed->text}};
    }
    return line;
}

std::vector<ScreenLine> screenLines(const Pattern& dialogue) {
    const std::string_view printed = dialogue.text;
    std::vector<ScreenLine> lines;
    std::size_t start = 0;
    const auto addUpTo = [&](std::size_t offset, const Typed* entry) {
        std::string_view part = printed.substr(start, offset - start);
        start = offset;
        for (auto feed = part.find('\n'); feed != std::string_view::npos; feed = part.find('\n')) {
            addWholeLine(lines, part.substr(0, feed + 1), dialogue);
            part.remove_prefix(feed + 1);
        }
        if (entry != nullptr || !part.empty()) {
            lines.push_back({part, entry, &dialogue});
        }
    };
    for (const Typed& entry : dialogue.entries) {
        addUpTo(std::clamp(entry.offset, start, printed.size()), &entry);
    }
    addUpTo(printed.size(), nullptr);
    return lines;
}

std::string screenText(const Pattern& dialogue) {
    std::string text;
    for (const ScreenLine& line : screenLines(dialogue)) {
        text.append(line.printed).append(line.typed != nullptr ? line.typed->text : "");
    }
    return text;
}

std::string writeTranscript(const Case& wanted) {
    std::string text;
    for (const std::string& argument : wanted.args) {
        text += (text.empty() ? "args " : " ") + quotedWord(argument);
    }
    text += text.empty() ? "" : "\n";
    text += wanted.terminal ? "terminal\n" : "";
    std::string files;
    for (const Expectation& expectation : wanted.expectations) {
        const std::string lines = terminated(linesFor(expectation));
        if (expectation.stream == Stream::Written) {
            files += "writes " + quotedWord(expectation.file) + '\n' + lines;
        } else {
            text += lines;
        }
    }
    return text + terminated(exitLines(wanted)) + files;
}

std::string rewriteTranscript(std::string_view oldBytes, const Case& wanted) {
    const Case old = parseTranscript(oldBytes, "");
    Draft draft(decodeText(oldBytes));
    for (std::size_t index = 0; index < old.expectations.size(); ++index) {
        const Origin& origin = old.expectations[index].origin;
        const bool hasHeading = old.expectations[index].stream == Stream::Written;
        draft.replace(origin.places, linesFor(wanted.expectations.at(index)),
                      hasHeading ? origin.firstLine : 0);
    }
    if (old.exitStatus != wanted.exitStatus) {
        draft.replace(old.exitOrigin.places, exitLines(wanted));
    }
    return savedLike(draft.text(), oldBytes);
}

std::string savedLike(std::string_view text, std::string_view model) {
    const std::string modelText = decodeText(model);
    const std::vector<std::string_view> ends = lineEndsOf(model);
    const auto endOfOldLine = [&](std::size_t index) {
        return ends.empty() ? "\n" : ends[std::min(index, ends.size() - 1)];
    };
    std::string saved;
    std::size_t passed = 0;
    for (const Edit edit : editScript(splitLines(modelText), splitLines(text))) {
        passed += edit == Edit::Insert ? 0 : 1;
        if (edit != Edit::Delete) {
            const bool hasEnd = contains(text, "\n");
            saved.append(takeLine(text))
                .append(hasEnd ? endOfOldLine(passed == 0 ? 0 : passed - 1) : "");
        }
    }
    return encodeLike(saved, model);
}

} // namespace ttt
