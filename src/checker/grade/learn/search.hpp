// The search for the way in which a program is played.
//
// The problem. Before the game, a program may want a menu choice, names or a mark. The lines that
// get past those are its opening. Then it wants moves in one of dozens of conventions. We know
// neither, and a wrong line cannot be taken back, so each guess needs a run of its own.
//
// The idea. Words only decide what is tried first, and the boards decide what is true. At each
// prompt there are two kinds of task: type a likely answer, which leads to another prompt, or try
// the next way of typing a move, by the experiment in experiment.hpp. All tasks wait in one agenda,
// and the cheapest is taken next. A task costs what it took to reach its prompt, and more for each
// sign against it. The search ends at a sound game against the opponent that is wanted, or when the
// tasks or the runs are used up. METHOD in tictactoe-grade(6) lists what it can find.
//
// An example. The corpus program menu-with-computer.c begins with
//
//     1) Practice
//     2) Match
//     Mode:
//
// That looks like a menu, so the answers `1` and `2` cost less than trying moves here. Each leads
// to a board and "Cell:", where moves are the cheaper task. A row and a column do not fit there,
// but the entries 1 to 9 put an X in nine different places. After `1`, an O appears that we did not
// type, so that game is against the computer, and is kept only in case there is no other. After
// `2`, our second entry places the O. The result is the opening `2` and the convention `cell`.
//
// Why not read the prompt and do as it says? Nothing above says which mode is for two, or how the
// cells are numbered. Prompts also come in any language, and some are wrong about their own
// program. A misread prompt would fail a correct program, while a wrong guess here only costs runs.
#pragma once

#include "grade/learn/experiment.hpp"

namespace ttt {

/// What the teacher has told us. Empty parts are discovered.
struct Hints {
    std::string convention;
    Lines before;
    Opponent opponent = Opponent::Person;
};

struct SearchResult {
    /// The best: a sound game against the opponent that is wanted, or else any other.
    std::optional<Sighting> sighting;

    std::vector<Dialogue> openings; ///< All that were visited, the likeliest first.
};

/// Tries each way of typing a move at the end of `start`, and each answer that may lead further.
SearchResult searchFrom(Runs& runs, const Dialogue& start, const Hints& hints);

} // namespace ttt
