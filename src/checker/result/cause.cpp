#include "result/cause.hpp"

namespace ttt {
namespace {

constexpr CauseRow CAUSES[] = {
#define CAUSE(name, id, blame, needs) {id, Cause::name, Blame::blame, Needs::needs},
#include "causes.def"
#undef CAUSE
};

const CauseRow& rowOf(Cause cause) {
    return CAUSES[static_cast<std::size_t>(cause)];
}

} // namespace

std::span<const CauseRow> allCauses() {
    return CAUSES;
}

std::string_view idOf(Cause cause) {
    return rowOf(cause).id;
}

Blame blameFor(Cause cause) {
    return rowOf(cause).blame;
}

Needs needsOf(Cause cause) {
    return rowOf(cause).needs;
}

Status statusFor(Cause cause) {
    return blameFor(cause) == Blame::Program ? Status::Fail : Status::Unknown;
}

std::string_view statusName(Status status) {
    if (status == Status::Unknown) {
        return "unknown";
    }
    return status == Status::Pass ? "pass" : "fail";
}

} // namespace ttt
