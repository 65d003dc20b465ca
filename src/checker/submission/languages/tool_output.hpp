// All that is read in a compiler's words. A failed build is a fact about this machine, and its
// score is only proposed, so nothing here tries to tell whose fault it is.
#pragma once

#include "process/program.hpp"
#include "result/cause.hpp"

namespace ttt {

struct ToolFailure {
    Cause cause = Cause::CompileError;
    std::string missing; ///< The header or the package.
    bool isSlip = false; ///< A semicolon or a brace is missing, which no library can mend.
};

ToolFailure readFailure(std::string_view errors, const Ending& ending);

} // namespace ttt
