// Why a check did not pass, and whose fault that is.
#pragma once

#include <span>
#include <string_view>

namespace ttt {

enum class Cause {
#define CAUSE(name, id, blame, needs) name,
#include "causes.def"
#undef CAUSE
};

/// The evidence that a cause's words are made from. A `Run` is a game or a case.
enum class Needs { Nothing, Name, Game, Case, Run, Places };

enum class Blame { Program, Host, Unclear };

enum class Status { Pass, Fail, Unknown };

struct CauseRow {
    std::string_view id;
    Cause cause;
    Blame blame;
    Needs needs;
};

std::span<const CauseRow> allCauses();

std::string_view idOf(Cause cause);
Blame blameFor(Cause cause);
Needs needsOf(Cause cause);

/// Only the program's own fault can cost points.
Status statusFor(Cause cause);

std::string_view statusName(Status status);

} // namespace ttt
