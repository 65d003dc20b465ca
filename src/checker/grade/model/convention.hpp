// How a program wants its moves typed.
#pragma once

#include "game/board.hpp"
#include "grade/model/dialogue.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// One of the eight ways to turn or mirror the board. The rules are the same under all of them.
struct Symmetry {
    bool transposed = false;
    bool rowsReversed = false;
    bool colsReversed = false;

    /// From the cell as it is drawn to the cell as it is typed, and back.
    Cell typed(Cell drawn) const;
    Cell drawn(Cell typed) const;

    /// The likeliest first.
    static std::vector<Symmetry> all();

    bool operator==(const Symmetry&) const = default;
};

struct Convention {
    /// The lowest value of each field: "1" is a cell number, "00" a row and a column from 0, and
    /// "a1" a letter and a digit.
    std::string lowest;
    std::string separator = "\n"; ///< Between the two fields.
    bool enterAfterMove = false;
    Symmetry symmetry;

    /// What is typed for each cell, where a program has nine names of its own such as `q w e`.
    /// `lowest` is then "a".
    Lines names;

    bool hasOneField() const { return lowest.size() == 1; }

    /// How many values a field has.
    int span() const { return hasOneField() ? CELLS : ROWS; }

    Lines fields(Cell cell) const;
    Lines linesFor(const Lines& fields) const;

    /// All that is typed for an accepted move.
    Lines move(Cell cell) const;

    /// As in `row-col-0` or `cell-from-bottom`.
    std::string name() const;

    /// As in `1,3`.
    std::string cellName(Cell cell) const;
};

/// The names that --convention takes.
constexpr std::array<std::string_view, 6> CONVENTION_NAMES = {"row-col",   "row-col-0", "col-row",
                                                              "col-row-0", "cell",      "cell-0"};

/// What discovery tries, in two rounds. With `name`, only the spellings of that convention.
std::vector<Convention> commonConventions(std::string_view name);
std::vector<Convention> rareConventions(std::string_view name);

} // namespace ttt
