// What the columns of a marks file mean.
#pragma once

#include "report/formats/csv.hpp"
#include "result/score.hpp"

#include <span>
#include <stdexcept>

namespace ttt {

/// The place of each column in a row.
struct Columns {
    struct Scaled {
        std::size_t at = 0;
        Points outOf;
    };

    std::map<std::string, std::size_t> own; ///< `name`, `id`, `score`, `adjust` and `comment`.
    std::map<std::string, std::size_t> checks;
    std::optional<Scaled> scaledScore; ///< `score out of N`.
    std::vector<std::size_t> ignored;  ///< The teacher's own remarks.
};

/// `rows` start with the header. Throws for a title that is there twice, and for an unknown one
/// above numbers, since those may be marks under a misspelt title.
Columns columnsIn(std::span<const CsvRow> rows, const Weights& weights);

/// As in `score out of 20`.
std::string scoreTitleFor(Points outOf);

/// Without what a spreadsheet does to a sign: it may guard it with an apostrophe, or turn it into a
/// true minus.
std::string withPlainSign(const std::string& cell);

/// Empty if the row ends before it.
std::string cellAt(const CsvRow& row, std::size_t at);

/// `LINE: WHY`, which lacks only the file's name.
std::runtime_error errorAt(std::size_t line, const std::string& why);

} // namespace ttt
