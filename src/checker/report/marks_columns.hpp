// What the columns of a marks file mean.
#pragma once

#include "report/formats/csv.hpp"
#include "result/score.hpp"

#include <stdexcept>

namespace ttt {

/// The place of each column in a row.
struct Columns {
    std::map<std::string, std::size_t> own; ///< `name`, `id`, `score`, `adjust` and `comment`.
    std::map<std::string, std::size_t> checks;
};

Columns columnsIn(const CsvRow& header, const Weights& weights);

/// Empty if the row ends before it.
std::string cellAt(const CsvRow& row, std::size_t at);

/// `LINE: WHY`, which lacks only the file's name.
std::runtime_error errorAt(std::size_t line, const std::string& why);

} // namespace ttt
