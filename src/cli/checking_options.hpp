// The options that `record`, `replay` and `grade` share.
#pragma once

#include "cli/arguments.hpp"
#include "cli/inputs.hpp"
#include "transcript/explain.hpp"

namespace ttt {

constexpr Option RUNNING_OPTIONS[] = {
    {"timeout", "SECONDS", "time for one run (default 5)"},
    {"max-output", "BYTES", "output of one run (default 1048576)"},
    {"max-memory", "MIB", "memory for one run (default 1024; 0 is no limit)"},
    {"user", "NAME", "as root, run programs as this user"},
    {"files", "DIR", "copy these data files into the folder of each run"},
    {"starter", "DIR", "add these files to a source before it is built"},
};

constexpr Option CHECKING_OPTIONS[] = {
    {"terminal", nullptr,
     "type each entry when the program waits, and check that its prompt came first"},
    {"ignore-trailing-space", nullptr,
     "ignore spaces and CR at line ends, and blank lines at the end"},
    {"ignore-space-change", nullptr, "the same words, however they are spaced"},
    {"ignore-space", nullptr, "ignore all white space, line breaks too"},
    {"ignore-case", nullptr, "ignore letter case"},
    {"tolerance", "E", "numbers agree within E, absolute or relative"},
    {"absolute-tolerance", "E", "numbers agree within E, whatever their size"},
    {"numbers", nullptr, "compare only the numbers, in their order"},
    {"ignore-exit-status", nullptr, "accept any exit status, but no crash"},
    {"validator", "PROGRAM", "let this program judge stdout, in place of the comparison"},
    {"validator-flags", "WORDS", "arguments for it, after its three paths"},
    {"jobs", "N", "runs at once (default: the number of cores)"},
};

constexpr Option OUTPUT_OPTION = {
    "output", "FILE", "write the report to FILE; of several, each takes the --format before it"};

Limits limitsFrom(const Arguments& arguments);
ReplayOptions replayOptionsFrom(const Arguments& arguments);
/// The value of an option, split as the arguments in a transcript are.
Words wordsFrom(const Arguments& arguments, const std::string& option);

/// For the cases in which --numbers finds nothing to compare.
void warnOfNoNumbers(const Words& cases);

Words dataFoldersFrom(const Arguments& arguments);
std::string starterFrom(const Arguments& arguments);
std::size_t jobsFrom(const Arguments& arguments);

std::optional<User> userFrom(const Arguments& arguments);

/// The program, the validator and the reports, which are no part of a case whatever their names.
Words filesInUse(const Arguments& arguments);

void spareCases(const Target& target, const std::vector<CaseFiles>& cases);

} // namespace ttt
