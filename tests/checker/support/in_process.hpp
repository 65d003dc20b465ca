// Grading a game that is written in-process, with no child and no terminal.
#pragma once

#include "grade/examination.hpp"
#include "report/worded.hpp"

#include <iosfwd>

/// Plays on these streams. `start` counts the runs from 0.
using InProcessGame = std::function<void(std::istream& in, std::ostream& out, std::size_t start)>;

/// The results of the game checks, in words.
struct Examined {
    std::optional<ttt::Dialect> dialect;
    std::vector<ttt::WordedCheck> checks;
    ttt::Lines notes;
    std::size_t starts = 0;

    /// The checks that did not pass, such as `wins:fail ties:unknown`.
    std::string problems() const;
    const ttt::WordedCheck& check(const std::string& name) const;
};

InProcessGame chameleonWith(const std::string& traits);
Examined examineInProcess(const InProcessGame& game, const ttt::Hints& hints = {});
Examined examineSeeded(const std::function<InProcessGame(unsigned seed)>& gameFor,
                       const ttt::Hints& hints, bool mustBeUnbeatable);

std::unique_ptr<ttt::Terminal> startInProcess(const InProcessGame& game, std::size_t start);

/// What it prints when these lines are typed.
ttt::Dialogue typeInto(const InProcessGame& game, std::string_view input);
