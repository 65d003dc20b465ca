#include "submission/languages/languages.hpp"

#include "base/text.hpp"
#include "process/host_limits.hpp"
#include "submission/files.hpp"
#include "submission/languages/source_text.hpp"
#include "submission/languages/tool_output.hpp"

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
    if (mains.empty()) {
        return false;
    }
    programs = mains;
    return true;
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

bool mentionsMain(const std::string& name, std::string_view text) {
    const Language* language = languageOf(name);
    if (language == nullptr) {
        return false;
    }
    const std::string code = language == &PYTHON ? std::string(text) : codeOf(text);
    return isOneOf("main", lexemesOf(code));
}

Problem toolFailure(const BuildFolder& folder, const Run& run) {
    const ToolFailure failure = readFailure(run.err, run.ending);
    return {isDiskFull(folder.path("")) ? Cause::CompilerStopped : failure.cause,
            NameEvidence{.name = failure.missing, .output = folder.tidied(run.err)}};
}

} // namespace ttt
