#include "submission/languages/languages.hpp"

#include "base/text.hpp"
#include "process/host_limits.hpp"
#include "submission/files.hpp"

namespace ttt {

bool Language::owns(const std::string& name) const {
    return hasExtension(name, sourceExtensions) || hasExtension(name, headerExtensions);
}

bool Sources::preferStarter(bool (*hasMain)(const std::string& name, std::string_view text)) {
    std::set<std::string> mains;
    for (const auto& [name, text] : texts) {
        if (starter.contains(name) && hasMain(name, text)) {
            mains.insert(name);
        }
    }
    programs = mains.empty() ? programs : mains;
    return !mains.empty();
}

bool isSourceOrHeader(const std::string& name) {
    return std::ranges::any_of(LANGUAGES,
                               [&](const Language* language) { return language->owns(name); });
}

const Language* languageOf(const std::string& name) {
    const auto* found = std::ranges::find_if(LANGUAGES, [&](const Language* language) {
        return hasExtension(name, language->sourceExtensions);
    });
    return found == std::end(LANGUAGES) ? nullptr : *found;
}

Problem toolFailure(const BuildFolder& folder, const Run& run, Cause usual) {
    // A compiler indents the lines of source that it quotes, and those could say anything.
    std::string ownWords;
    for (const std::string_view line : splitLines(run.err)) {
        ownWords += line.starts_with(' ') || line.starts_with('\t') || contains(line, " | ")
                        ? ""
                        : std::string(line) + '\n';
    }
    const bool refused =
        mentionsMemory(ownWords) || mentionsOtherLimit(ownWords) || isDiskFull(folder.path(""));
    const bool killed = !run.ending.exited() || contains(ownWords, "signal terminated");
    const bool pointsAtError = contains(replaced(ownWords, "collect2: error: ", ""), ": error: ");
    const bool broke = contains(ownWords, "terminated with signal") ||
                       contains(ownWords, "internal compiler error");
    const bool stopped = refused || broke || (killed && !pointsAtError);
    return {stopped ? Cause::CompilerStopped : usual,
            NameEvidence{.output = folder.tidied(run.err)}};
}

Problem forLackOf(Problem failure, Cause cause, std::string name) {
    failure.cause = cause;
    std::get<NameEvidence>(failure.evidence).name = std::move(name);
    return failure;
}

} // namespace ttt
