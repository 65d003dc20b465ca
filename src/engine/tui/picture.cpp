#include "tui/picture.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt::tui {
namespace {

int widthOf(std::string_view text) {
    int characters = 0;
    for (; !text.empty(); takeCharacter(text)) {
        ++characters;
    }
    return characters;
}

} // namespace

int Label::width() const {
    int columns = 0;
    for (const Span& span : spans) {
        columns += widthOf(span.text);
    }
    return columns;
}

int TextLine::width() const {
    int columns = -gap;
    for (const Label& label : labels) {
        columns += gap + label.width();
    }
    return columns;
}

std::vector<TextLine> wrapped(const std::vector<Label>& labels, int gap, int width) {
    std::vector<TextLine> lines;
    for (const Label& label : labels) {
        if (lines.empty() || lines.back().width() + gap + label.width() > width) {
            lines.push_back({.gap = gap});
        }
        lines.back().labels.push_back(label);
    }
    return lines;
}

std::vector<TextLine> wrapped(std::string_view sentence, Look look, int width) {
    std::vector<Label> words;
    for (const std::string_view word : splitWords(sentence)) {
        words.push_back({{Span{std::string(word), look}}});
    }
    return wrapped(words, 1, width);
}

Label keyLabel(std::string_view key, std::string_view meaning, std::optional<Press> onClick) {
    const Span name{std::string(key), {.bold = true}};
    const Span purpose{' ' + std::string(meaning), {Ink::Faint}};
    return {{name, purpose}, onClick};
}

void Picture::put(int row, int column, Span span) {
    placed.push_back({row, column, std::move(span)});
}

void Picture::put(int row, int column, const Label& label) {
    if (label.onClick) {
        makeClickable({row, column, 1, label.width()}, *label.onClick);
    }
    for (const Span& span : label.spans) {
        put(row, column, span);
        column += widthOf(span.text);
    }
}

int Picture::putCentred(int row, const std::vector<TextLine>& lines) {
    for (const TextLine& line : lines) {
        int column = std::max(0, (display.width - line.width()) / 2);
        for (const Label& label : line.labels) {
            put(row, column, label);
            column += label.width() + line.gap;
        }
        ++row;
    }
    return row;
}

std::optional<Press> Picture::pressAt(int row, int column) const {
    for (const auto& [area, press] : buttons) {
        const bool inRows = row >= area.top && row < area.top + area.height;
        const bool inColumns = column >= area.left && column < area.left + area.width;
        if (inRows && inColumns) {
            return press;
        }
    }
    return std::nullopt;
}

} // namespace ttt::tui
