#include "tui/menu.hpp"

#include "play/resume.hpp"
#include "tui/board_view.hpp"

#include <algorithm>

namespace ttt::tui {
namespace {

constexpr int FRIEND = 0;
constexpr int OPPONENTS = 1 + static_cast<int>(LEVEL_NAMES.size());
constexpr int MENU_WIDTH = 26;

Label choice(const Display& display, const std::string& name, bool isChosen, Press onClick) {
    const std::string button(isChosen ? display.either("(•) ", "(*) ") : "( ) ");
    return {{Span{button + name, {.bold = isChosen}}}, onClick};
}

Label heading(const std::string& text) {
    return {{Span{text, {Ink::Faint}}}};
}

void drawEmblem(Picture& picture, int top) {
    constexpr int STEP = LARGE_MARK_WIDTH + 2;
    const int middle = (picture.display.width - LARGE_MARK_WIDTH) / 2;
    drawLargeMark(picture, top, middle - STEP, Mark::X, {inkOf(Mark::X), true});
    drawLargeMark(picture, top, middle, Mark::O, {inkOf(Mark::O), true});
    drawLargeMark(picture, top, middle + STEP, Mark::X, {inkOf(Mark::X), true});
}

} // namespace

Menu::Menu(std::optional<Level> computer, bool personPlaysX)
    : selected(computer ? 1 + static_cast<int>(*computer) : FRIEND), youAreX(personPlaysX) {}

void Menu::handle(Press press) {
    if (press.key == Key::Up) {
        selected = std::max(selected - 1, 0);
    } else if (press.key == Key::Down) {
        selected = std::min(selected + 1, OPPONENTS - 1);
    } else if (press.key == Key::Digit && press.digit <= OPPONENTS) {
        selected = press.digit - 1;
    } else if (press.key == Key::Left || press.key == Key::Right) {
        youAreX = press.key == Key::Left;
    }
}

MatchRules Menu::applyTo(MatchRules rules) const {
    rules.computerPlaysX = selected != FRIEND && !youAreX;
    rules.computerPlaysO = selected != FRIEND && youAreX;
    rules.level = selected == FRIEND ? TUI_LEVEL : static_cast<Level>(selected - 1);
    return rules;
}

std::vector<Label> Menu::entries(const Display& display) const {
    std::vector<Label> lines = {choice(display, "A friend", selected == FRIEND, {Key::Digit, 1})};
    for (const std::string_view level : LEVEL_NAMES) {
        const int index = static_cast<int>(lines.size());
        lines.push_back(choice(display, "The computer, " + std::string(level), selected == index,
                               {Key::Digit, index + 1}));
    }
    return lines;
}

Picture Menu::picture(Display display, bool canGoBack) const {
    std::vector<Label> keys = {
        keyLabel(display.either("↑↓←→", "arrows"), "choose", std::nullopt),
        keyLabel("Enter", "start", Press{Key::Enter}),
    };
    if (canGoBack) {
        keys.push_back(keyLabel("m", "back", Press{Key::Menu}));
    }
    keys.push_back(keyLabel("q", "quit", Press{Key::Quit}));
    const std::vector<TextLine> keyLines = wrapped(keys, 3, display.width);

    // The title, the two questions with their answers, and a blank line before each and the keys.
    const int plainHeight = 1 + (2 + OPPONENTS) + 3 + 1 + static_cast<int>(keyLines.size());
    const bool hasEmblem = display.height >= plainHeight + LARGE_MARK_HEIGHT + 1;
    const int height = plainHeight + (hasEmblem ? LARGE_MARK_HEIGHT + 1 : 0);
    const int afterTitle = height > display.height ? 0 : 1;

    Picture picture(display);
    int row = std::max(0, (display.height - height) / 2);
    if (hasEmblem) {
        drawEmblem(picture, row);
        row += LARGE_MARK_HEIGHT + 1;
    }
    row =
        picture.putCentred(row, wrapped("Tic-tac-toe", {.bold = true}, display.width)) + afterTitle;

    const int left = (display.width - MENU_WIDTH) / 2;
    picture.put(row++, left, heading("Your opponent"));
    for (const Label& entry : entries(display)) {
        picture.put(row++, left, entry);
    }
    picture.put(++row, left, heading("Who plays X, and starts"));
    const Label you = choice(display, "You", youAreX, {Key::Left});
    const std::string other = selected == FRIEND ? "Your friend" : "The computer";
    picture.put(++row, left, you);
    picture.put(row, left + you.width() + 2, choice(display, other, !youAreX, {Key::Right}));
    picture.putCentred(row + 2, keyLines);
    return picture;
}

} // namespace ttt::tui
