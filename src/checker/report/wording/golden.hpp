// The words for `record` and `--update`.
#pragma once

#include "report/worded.hpp"

namespace ttt {

/// Why a case was not written, as a clause.
std::string describeUnkept(const Unkept& unkept);

/// A warning, for a transcript that has got wildcards in these lines.
std::string describeNewWildcards(const std::string& path, const std::vector<std::size_t>& lines);

/// For a case after --update, which has either rewritten it or says why it has not.
WordedCheck wordUpdate(const std::string& name, const Rewritten& rewritten);
WordedCheck wordUnkept(const std::string& name, const MaybeProblem& problem, const Unkept& unkept);

} // namespace ttt
