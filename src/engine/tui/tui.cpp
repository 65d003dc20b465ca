#include "tui/tui.hpp"

#include "tui/game_screen.hpp"
#include "tui/menu.hpp"
#include "tui/window.hpp"

#include <stdexcept>

namespace ttt::tui {
namespace {

constexpr int LEAST_WIDTH = 30;
constexpr int LEAST_HEIGHT = 12;

/// Long enough to see your own move before the reply appears. Any key cuts it short.
constexpr std::chrono::milliseconds COMPUTERS_PAUSE{250};

bool hasRoom(Display display) {
    return display.width >= LEAST_WIDTH && display.height >= LEAST_HEIGHT;
}

Picture requestForRoom(Display display) {
    const std::string request = "Make the window larger: the game needs " +
                                std::to_string(LEAST_WIDTH) + 'x' + std::to_string(LEAST_HEIGHT) +
                                ". Press q to quit.";
    const std::vector<TextLine> lines = wrapped(request, {}, display.width);
    Picture picture(display);
    picture.putCentred(std::max(0, (display.height - static_cast<int>(lines.size())) / 2), lines);
    return picture;
}

Menu menuFor(const Options& options) {
    const MatchRules& rules = options.rules;
    const bool againstComputer =
        options.opensWithMenu || rules.computerPlaysX || rules.computerPlaysO;
    return {againstComputer ? std::optional(rules.level) : std::nullopt, !rules.computerPlaysX};
}

/// Which of the two screens is shown, and the keys that lead from one to the other.
class Screens {
public:
    explicit Screens(const Options& options)
        : rules(options.rules), menu(menuFor(options)), inMenu(options.opensWithMenu) {
        if (!inMenu) {
            game.emplace(rules, options.start, !rules.computerPlaysX || rules.computerPlaysO);
        }
    }

    Picture picture(Display display) const {
        return inMenu ? menu.picture(display, game.has_value()) : game->picture(display);
    }

    bool isComputersTurn() const { return !inMenu && game->match().isComputersTurn(); }
    bool gameIsOver() const { return game && game->match().game().isOver(); }
    void playComputersMove() { game->playComputersMove(); }

    void handle(Press press) {
        if (inMenu) {
            handleInMenu(press);
        } else if (press.key == Key::Menu) {
            inMenu = true;
        } else if (!isComputersTurn() || press.key == Key::NewGame) {
            game->handle(press);
        }
    }

    std::optional<Match> unfinishedMatch() const {
        if (!game || gameIsOver() || game->match().game().board() == Board()) {
            return std::nullopt;
        }
        return game->match();
    }

private:
    void handleInMenu(Press press) {
        if (press.key == Key::Enter) {
            rules.seed += game ? 1 : 0; // Or each new match would repeat the first.
            game.emplace(menu.applyTo(rules), TicTacToe(), menu.youPlayX());
            inMenu = false;
        } else if (press.key == Key::Menu || press.key == Key::Escape) {
            inMenu = !game;
        } else {
            menu.handle(press);
        }
    }

    MatchRules rules;
    Menu menu;
    std::optional<GameScreen> game; ///< It lasts until the menu starts another.
    bool inMenu;
};

} // namespace

Departure run(const Options& options) {
    using Kind = Window::Event::Kind;
    if (!Window::canOpen()) {
        throw std::runtime_error("tui needs a terminal on which it can move the cursor; to play "
                                 "line by line, use --style grid in its place");
    }
    const Window window(options.color);
    Screens screens(options);
    while (true) {
        const Display display = window.display();
        const Picture picture =
            hasRoom(display) ? screens.picture(display) : requestForRoom(display);
        window.show(picture);

        const bool computerMoves = hasRoom(display) && screens.isComputersTurn();
        const Window::Event event =
            window.next(picture, computerMoves ? std::optional(COMPUTERS_PAUSE) : std::nullopt);
        if (event.kind == Kind::Signalled) {
            return {screens.unfinishedMatch(), event.signal};
        }
        if (computerMoves && event.kind != Kind::Redraw) {
            screens.playComputersMove();
        }
        if (event.kind != Kind::Pressed) {
            continue;
        }
        if (event.press.key == Key::Quit) {
            return {screens.unfinishedMatch()};
        }
        // An Enter that was meant for a move must not clear away a result that nobody has seen.
        const bool cameTooLate =
            computerMoves && screens.gameIsOver() && event.press.key == Key::Enter;
        if (hasRoom(display) && !cameTooLate) {
            screens.handle(event.press);
        }
    }
}

} // namespace ttt::tui
