#include "cli/one_student.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/keyboard.hpp"
#include "cli/messages.hpp"
#include "report/name_index.hpp"
#include "report/wording/stops.hpp"
#include "report/wording/wording.hpp"
#include "submission/build.hpp"
#include "transcript/decide.hpp"

#include <set>

namespace ttt {

void keepChosen(const Arguments& arguments, std::vector<HandIn>& handIns) {
    if (!arguments.has("only")) {
        return;
    }
    Words names;
    Words ids;
    for (const HandIn& handIn : handIns) {
        names.push_back(handIn.student.name);
        ids.push_back(handIn.student.id);
    }
    const NameIndex byName(names);
    const NameIndex byId(ids);
    std::set<std::string> chosen;
    for (const std::string& wanted : arguments.all("only")) {
        std::vector<std::size_t> found = byName.find(wanted);
        found = found.empty() ? byId.find(wanted) : found;
        if (found.size() != 1) {
            throw std::runtime_error(std::string("--only: ") +
                                     (found.empty() ? "no" : "more than one") +
                                     " student has the name or id " + inQuotes(wanted) +
                                     "; the students are " + someOf(names));
        }
        chosen.insert(names[found.front()]);
    }
    std::erase_if(handIns,
                  [&](const HandIn& handIn) { return !chosen.contains(handIn.student.name); });
}

Words playArgumentsFor(const Arguments& arguments, const HandIn& handIn) {
    if (handIn.finder.empty()) {
        return {};
    }
    Words words = handIn.finder;
    words.emplace_back("--play");
    for (const std::string option : {"config", "layout", "compile", "starter", "files", "user",
                                     "timeout", "max-output", "max-memory"}) {
        for (const std::string& value :
             arguments.isOnCommandLine(option) ? arguments.all(option) : Words()) {
            words.insert(words.end(), {"--" + option, value});
        }
    }
    if (arguments.isOnCommandLine("no-sandbox")) {
        words.emplace_back("--no-sandbox");
    }
    std::ranges::transform(words, words.begin(), visibleWithSpaces);
    return words;
}

int playHandIn(const Host& host, const HandIn& handIn, const Limits& limits) {
    BuildFolder folder(host);
    std::vector<Build> builds;
    try {
        builds = buildHandIn(folder, handIn);
    } catch (const FatalProblem& fatal) {
        builds.push_back({.problem = fatal.problem});
    }
    std::ranges::stable_partition(builds, [](const Build& build) { return !build.problem; });
    const Build& build = builds.front();
    if (build.problem) {
        printError(handIn.student.name + ": " +
                   std::string(trimmed(wordCheck({"", build.problem}, 0).explanation())));
        return EXIT_NOT_PASSED;
    }
    if (builds.size() > 1) {
        printError("this hand-in holds " + std::to_string(builds.size()) +
                   " programs, and you are playing " + build.displayName());
    }
    const TerminalRun dialogue(host.supervisor, build.program, limits, personAtKeyboard(),
                               {.mergeStderr = true});
    Run run = dialogue.without(Quirk::None).run;
    run.err = run.out;
    if (breakdownOf(run)) {
        printError("the program " + describeEnding(dialogue.ending(), limits));
        return EXIT_NOT_PASSED;
    }
    return EXIT_OK;
}

} // namespace ttt
