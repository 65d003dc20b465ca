#include "submission/languages/languages.hpp"

#include "io/text.hpp"
#include "submission/files.hpp"

namespace ttt {

bool Language::owns(const std::string& name) const {
    return hasExtension(name, sourceExtensions) || hasExtension(name, headerExtensions);
}

const Language* languageOf(const std::string& name) {
    const auto* found = std::ranges::find_if(LANGUAGES, [&](const Language* language) {
        return hasExtension(name, language->sourceExtensions);
    });
    return found == std::end(LANGUAGES) ? nullptr : *found;
}

WordedCheck toolFailure(const BuildFolder& folder, const Run& run) {
    const bool cutShort = !run.ending.exited() || contains(run.err, "No space left") ||
                          contains(run.err, "terminated with signal") ||
                          contains(run.err, "signal terminated");
    WordedCheck check{.status = Status::Fail,
                      .message = "the source does not compile",
                      .output = folder.tidied(run.err)};
    if (cutShort && !contains(run.err, ": error: ")) {
        check.status = Status::Unknown;
        check.message = "the compiler was stopped by our limits on time, memory and space";
        check.advice = "Build it yourself, and grade the executable.";
    }
    return check;
}

} // namespace ttt
