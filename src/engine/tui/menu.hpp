// The opening menu: a friend or the computer, and who plays X.
#pragma once

#include "game/match.hpp"
#include "tui/picture.hpp"

namespace ttt::tui {

class Menu {
public:
    /// The entries that are selected at first. With no level, the opponent is a friend.
    Menu(std::optional<Level> computer, bool personPlaysX);

    /// Takes the arrow keys and the digits.
    void handle(Press press);

    /// `rules`, with the opponent that is selected.
    MatchRules applyTo(MatchRules rules) const;
    bool youPlayX() const { return youAreX; }

    /// `canGoBack` if there is a game to return to.
    Picture picture(Display display, bool canGoBack) const;

private:
    std::vector<Label> entries(const Display& display) const;

    int selected; ///< 0 is a friend, and the levels follow.
    bool youAreX;
};

} // namespace ttt::tui
