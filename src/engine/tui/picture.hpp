// What the screen shows and what a player can press, as plain data. Only window.cpp knows ncurses.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttt::tui {

enum class Key { Digit, Up, Down, Left, Right, Enter, Escape, Hint, Undo, NewGame, Menu, Quit };

struct Press {
    Key key;
    int digit = 0; ///< From 1 to 9, for Key::Digit.
};

enum class Ink { Plain, Faint, OfX, OfO };

struct Look {
    Ink ink = Ink::Plain;
    bool bold = false;
    bool reversed = false;
};

/// Each character of its text is one column wide.
struct Span {
    std::string text;
    Look look;
};

/// Spans that stay together on one line, such as a key and what it does.
struct Label {
    std::vector<Span> spans;
    std::optional<Press> onClick;

    int width() const;
};

/// Rows and columns of the terminal, counted from 0.
struct Area {
    int top = 0;
    int left = 0;
    int height = 0;
    int width = 0;
};

struct Display {
    int height = 0;
    int width = 0;
    bool hasUnicode = false;

    std::string_view either(std::string_view unicode, std::string_view ascii) const {
        return hasUnicode ? unicode : ascii;
    }
};

/// One line of text, with the labels on it.
struct TextLine {
    std::vector<Label> labels;
    int gap = 1; ///< The spaces between two labels.

    int width() const;
};

/// As many labels to a line as the width allows.
std::vector<TextLine> wrapped(const std::vector<Label>& labels, int gap, int width);
std::vector<TextLine> wrapped(std::string_view sentence, Look look, int width);

/// A key and what it does, for the bottom of the screen.
Label keyLabel(std::string_view key, std::string_view meaning, std::optional<Press> onClick);

class Picture {
public:
    struct Placed {
        int row;
        int column;
        Span span;
    };

    explicit Picture(Display shownOn) : display(shownOn) {}

    void put(int row, int column, Span span);
    void put(int row, int column, const Label& label);

    /// Gives the row after the last line.
    int putCentred(int row, const std::vector<TextLine>& lines);

    /// A click in the area does what the key does.
    void makeClickable(Area area, Press press) { buttons.emplace_back(area, press); }
    std::optional<Press> pressAt(int row, int column) const;

    /// Later ones are drawn over earlier ones.
    const std::vector<Placed>& spans() const { return placed; }

    Display display;

private:
    std::vector<Placed> placed;
    std::vector<std::pair<Area, Press>> buttons;
};

} // namespace ttt::tui
