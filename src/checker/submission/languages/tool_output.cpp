#include "submission/languages/tool_output.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "process/host_limits.hpp"

namespace ttt {
namespace {

/// A compiler indents the lines of source that it quotes, and those could say anything.
std::string ownWordsIn(std::string_view errors) {
    std::string words;
    for (const std::string_view line : splitLines(errors)) {
        if (!line.starts_with(' ') && !line.starts_with('\t') && !contains(line, " | ")) {
            words.append(line).append("\n");
        }
    }
    return words;
}

bool wasStopped(std::string_view words, const Ending& ending) {
    const bool refused = mentionsMemory(words) || mentionsOtherLimit(words);
    const bool broke =
        contains(words, "terminated with signal") || contains(words, "internal compiler error");
    const bool killed = !ending.exited() || contains(words, "signal terminated");
    const bool pointsAtError = contains(replaced(words, "collect2: error: ", ""), ": error: ");
    return refused || broke || (killed && !pointsAtError);
}

/// What stands between the two on one line. Empty if no line has them.
std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
    for (const std::string_view line : splitLines(text)) {
        const std::size_t start = line.find(before);
        if (const std::size_t end = line.find(after, start); end != std::string_view::npos) {
            return line.substr(0, end).substr(std::min(end, start + before.size()));
        }
    }
    return "";
}

/// javac also says "package system does not exist" of the misspelt `system.out`. A package is only
/// missing if the line that it quotes next is an `import`.
std::string_view missingPackageIn(std::string_view errors) {
    while (!errors.empty()) {
        const std::string_view name =
            between(takeLine(errors), "error: package ", " does not exist");
        if (!name.empty() && trimmed(errors.substr(0, 200)).starts_with("import")) {
            return name;
        }
    }
    return "";
}

bool startsWithSlip(std::string_view words) {
    constexpr std::string_view PLAIN_MISTAKES[] = {
        "expected ';' before", "expected ';' after", "expected ',' or ';' before",
        "expected '}' at end of input", "expected declaration or statement at end of input"};
    constexpr std::string_view LABEL = "error: ";
    words.remove_prefix(std::min(words.find(LABEL), words.size()));
    const std::string error = replaced(replaced(takeLine(words), "‘", "'"), "’", "'");
    return !contains(error, "'requires'") && std::ranges::any_of(PLAIN_MISTAKES, [&](auto slip) {
        return error.starts_with(std::string(LABEL).append(slip));
    });
}

} // namespace

ToolFailure readFailure(std::string_view errors, const Ending& ending) {
    const std::string words = ownWordsIn(errors);
    if (wasStopped(words, ending)) {
        return {Cause::CompilerStopped};
    }
    if (const auto header = between(words, "fatal error: ", ": No such file"); !header.empty()) {
        return {Cause::MissingHeader, std::string(header)};
    }
    if (const auto package = missingPackageIn(errors); !package.empty()) {
        return {Cause::MissingPackage, std::string(package)};
    }
    if (contains(words, "undefined reference") || contains(words, "multiple definition")) {
        return {Cause::LinkError};
    }
    return {.isSlip = startsWithSlip(words)};
}

} // namespace ttt
