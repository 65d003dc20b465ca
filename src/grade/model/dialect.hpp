// How to play a program.
#pragma once

#include "grade/model/convention.hpp"
#include "grade/read/screen.hpp"

#include <optional>

namespace ttt {

/// Something asked at every move besides the cell, such as the mark or "Are you sure?".
struct Question {
    std::string form;                   ///< Of its prompt; see Phrase.
    std::array<std::string, 2> answers; ///< The first and the second player's.
    bool beforeCell = false;
};

/// All that is typed apart from the moves.
struct Routine {
    Lines before;
    std::optional<Question> question;
};

struct Protocol {
    Routine routine;
    Convention convention;
    std::optional<BoardLayout> layout; ///< None if its moves were recognised by its wins alone.
};

} // namespace ttt
