#include "report/wording/golden.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/wording/stops.hpp"
#include "report/wording/wording.hpp"

namespace ttt {
namespace {

std::string describeReason(const Unkept& unkept) {
    switch (unkept.reason) {
    case Unkept::Reason::NeedsExitStatus:
        return "only a transcript, or a pair with a file NAME.exit, can expect an exit status "
               "other than 0";
    case Unkept::Reason::NoOutput:
        return "the program printed nothing, so the case would expect no output";
    case Unkept::Reason::FileMissing:
        return "the program left no plain file " + inQuotes(unkept.file);
    case Unkept::Reason::FileTooLarge:
        return "the file " + inQuotes(unkept.file) + " is larger than " +
               std::to_string(unkept.limits.outputBytes) + " bytes (see --max-output)";
    case Unkept::Reason::TooLarge:
        return "a file of the case would be larger than 16 MiB";
    case Unkept::Reason::CannotHold:
        return "the file cannot hold this output";
    case Unkept::Reason::Rejected:
        return "the validator rejects the output even if that is made the answer";
    case Unkept::Reason::NotRepeated:
        return "the program behaved differently when it was run again";
    case Unkept::Reason::AllVaries:
        return "all that the program prints varies between runs, so nothing is left to check";
    case Unkept::Reason::AnswerVaries:
        return "the output varies between runs, and " + unkept.file +
               " cannot hold a wildcard; record the case as a transcript, which can";
    case Unkept::Reason::EntryMissing:
        return "the entries now run out before the last prompt; if the program has a new prompt, "
               "add a line such as | {TEXT} in its place, and update again";
    case Unkept::Reason::OtherProgram:
        return "no program was named, and the built-in engine prints no line that is expected; "
               "to update from your own program, add -- PROGRAM";
    case Unkept::Reason::Broke:
        break;
    }
    return unkept.stop.exception.empty()
               ? "the program " + describeEnding(unkept.stop.ending, unkept.limits)
               : "the program crashed with an uncaught exception: " + unkept.stop.exception;
}

} // namespace

std::string describeUnkept(const Unkept& unkept) {
    return (unkept.isOfLaterRun ? "when it was run again, " : "") + describeReason(unkept);
}

std::string describeNewWildcards(const std::string& path, const std::vector<std::size_t>& lines) {
    std::vector<std::string> numbers;
    numbers.reserve(lines.size());
    for (const std::size_t line : lines) {
        numbers.push_back(std::to_string(line));
    }
    return path + ": the output varies between runs, so there are new wildcards in " +
           (lines.size() == 1 ? "line " : "lines ") + joined(numbers, ", ") +
           "; a wildcard can hide a regression";
}

WordedCheck wordUpdate(const std::string& name, const Rewritten& rewritten) {
    std::string message = "updated " + joined(rewritten.files, ", ");
    if (rewritten.newStatus) {
        message += "; it now expects exit status " + std::to_string(*rewritten.newStatus);
    }
    return {name, Status::Pass, message, rewritten.diff};
}

WordedCheck wordUnkept(const std::string& name, const MaybeProblem& problem, const Unkept& unkept) {
    WordedCheck check = wordCase(name, problem);
    check.status = Status::Fail;
    check.message = indented(check.message, "") + "Not updated: " + describeUnkept(unkept) + '.';
    return check;
}

} // namespace ttt
