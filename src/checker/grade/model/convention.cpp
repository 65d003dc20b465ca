#include "grade/model/convention.hpp"

#include "base/text.hpp"

namespace ttt {
namespace {

Cell mirrored(Cell cell, const Symmetry& symmetry) {
    return {symmetry.rowsReversed ? ROWS - 1 - cell.row : cell.row,
            symmetry.colsReversed ? COLS - 1 - cell.col : cell.col};
}

/// All of them if there is no name. A name may put the column first, which no list does by itself.
std::vector<Convention> only(std::string_view name, std::vector<Convention> conventions) {
    if (!name.empty()) {
        for (Convention& convention : conventions) {
            convention.symmetry.transposed = name.starts_with("col");
        }
        std::erase_if(conventions, [&](const Convention& other) { return other.name() != name; });
    }
    return conventions;
}

} // namespace

Cell Symmetry::typed(Cell drawn) const {
    const Cell cell = mirrored(drawn, *this);
    return transposed ? Cell{cell.col, cell.row} : cell;
}

Cell Symmetry::drawn(Cell typed) const {
    return mirrored(transposed ? Cell{typed.col, typed.row} : typed, *this);
}

std::vector<Symmetry> Symmetry::all() {
    std::vector<Symmetry> symmetries;
    for (const bool colsReversed : {false, true}) {
        for (const bool rowsReversed : {false, true}) {
            for (const bool transposed : {false, true}) {
                symmetries.push_back({transposed, rowsReversed, colsReversed});
            }
        }
    }
    return symmetries;
}

Lines Convention::fields(Cell cell) const {
    const Cell typed = symmetry.typed(cell);
    if (!names.empty()) {
        return {names[static_cast<std::size_t>(typed.index())]};
    }
    const auto field = [&](std::size_t index, int value) {
        return std::string(1, static_cast<char>(lowest[index] + value));
    };
    return hasOneField() ? Lines{field(0, typed.index())}
                         : Lines{field(0, typed.row), field(1, typed.col)};
}

Lines Convention::linesFor(const Lines& fields) const {
    return separator == "\n" ? fields : Lines{joined(fields, separator)};
}

Lines Convention::move(Cell cell) const {
    Lines lines = linesFor(fields(cell));
    if (enterAfterMove) {
        lines.emplace_back();
    }
    return lines;
}

std::string Convention::name() const {
    std::string text = symmetry.transposed ? "col-row" : "row-col";
    if (hasOneField()) {
        text = symmetry.transposed ? "cell-by-column" : "cell";
    }
    if (contains(lowest, "0")) {
        text += "-0";
    }
    if (!names.empty()) {
        text += "-named";
    } else if (!std::ranges::all_of(lowest, isDigit)) {
        text += "-lettered";
    }
    if (symmetry.rowsReversed) {
        text += "-from-bottom";
    }
    if (symmetry.colsReversed) {
        text += "-from-right";
    }
    return text;
}

std::string Convention::cellName(Cell cell) const {
    return joined(fields(cell), ",");
}

std::vector<Convention> commonConventions(std::string_view name) {
    return only(name, {{"11"}, {"00"}, {"1"}, {"0"}, {"11", " "}, {"00", " "}});
}

std::vector<Convention> rareConventions(std::string_view name) {
    std::vector<Convention> conventions;
    for (const char* lowest : {"11", "00"}) {
        conventions.insert(conventions.end(), {{lowest, ","}, {lowest, ""}, {lowest, ", "}});
    }
    for (const char* lowest : {"a1", "A1", "1a", "1A", "a0", "A0", "0a", "0A"}) {
        conventions.insert(conventions.end(), {{lowest, "\n"}, {lowest, ""}, {lowest, " "}});
    }
    conventions.insert(conventions.end(), {{"a"}, {"A"}});
    // These come last, since an empty line hangs some programs.
    for (Convention convention : commonConventions("")) {
        convention.enterAfterMove = true;
        conventions.push_back(convention);
    }
    return only(name, std::move(conventions));
}

} // namespace ttt
