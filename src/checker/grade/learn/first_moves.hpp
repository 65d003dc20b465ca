// The first half of the experiment: each of the nine entries as the first move of a run of its own.
#pragma once

#include "grade/learn/grid.hpp"
#include "grade/runs/runs.hpp"

namespace ttt {

/// The grids that the nine replies show. It gives up as soon as the replies are too much alike, so
/// that a wrong guess often costs two runs and not nine.
std::vector<Grid> gridsOfFirstMoves(Runs& runs, const Dialect& guess);

/// The reply that two different first moves both get. No mark has then been drawn yet, as in
/// "Are you sure (y/n)?". None if the replies differ.
std::optional<std::string> sharedReplyToFirstMoves(Runs& runs, const Dialect& guess);

} // namespace ttt
