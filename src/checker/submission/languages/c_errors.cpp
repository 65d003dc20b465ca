#include "submission/languages/c_errors.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/languages/c_versions.hpp"
#include "submission/languages/source_text.hpp"

#include <set>

namespace ttt {
namespace {

using Names = std::set<std::string, std::less<>>;

/// Every word in the newest standard's headers. None if they cannot be read.
Names namesInLibrary(BuildFolder& folder) {
    constexpr std::size_t MAX_MEBIBYTES = 64;
    const Run run = folder.run({folder.need({"g++"}, "g++").front(),
                                "-std=gnu++" + newestStandard(gccVersion(folder)), "-E", "-P",
                                "-dD", "-include", "bits/stdc++.h", "-xc++", "/dev/null", "-o",
                                folder.seen("out/library")});
    if (!run.ending.exited() || run.ending.code != 0) {
        return {};
    }
    const std::string text = readFile(folder.path("out/library"), MAX_MEBIBYTES);
    // The keywords that came after C++17, which the headers need not use.
    Names names = {"char8_t",   "co_await",        "co_return", "co_yield", "concept", "consteval",
                   "constinit", "contract_assert", "import",    "module",   "requires"};
    for (std::string_view rest = text; !rest.empty();) {
        for (const std::string_view word : lexemesOf(takeLine(rest))) {
            names.emplace(word);
        }
    }
    return names;
}

std::string firstErrorIn(std::string_view errors) {
    constexpr std::string_view LABEL = "error: ";
    errors.remove_prefix(std::min(errors.find(LABEL), errors.size()));
    return replaced(replaced(replaced(takeLine(errors), LABEL, ""), "‘", "'"), "’", "'");
}

/// The name that the linker misses, or else the one that the first error is about.
std::string firstNameIn(std::string_view errors) {
    constexpr std::string_view UNRESOLVED = "undefined reference to `";
    if (const std::size_t at = errors.find(UNRESOLVED); at != std::string_view::npos) {
        errors.remove_prefix(at + UNRESOLVED.size());
        return std::string(errors.substr(0, errors.find('\'')));
    }
    const std::string error = firstErrorIn(errors);
    const std::size_t start = error.find('\'') + 1;
    return start == 0 ? "" : error.substr(start, error.find('\'', start) - start);
}

} // namespace

bool lacksWindowsName(std::string_view errors) {
    constexpr std::string_view OLD_NAMES[] = {"itoa",    "ltoa",    "ultoa",    "strlwr",
                                              "strupr",  "strrev",  "strset",   "strnset",
                                              "stricmp", "strcmpi", "strnicmp", "flushall"};
    // Microsoft's own functions start with an underscore, and its checked ones end in `_s`.
    const std::string name = firstNameIn(errors);
    return name.starts_with('_') || name.ends_with("_s") || isOneOf(name, OLD_NAMES);
}

bool libraryMayMend(BuildFolder& folder, std::string_view errors) {
    constexpr std::string_view SLIPS[] = {
        "expected ';' before", "expected ';' after", "expected ',' or ';' before",
        "expected '}' at end of input", "expected declaration or statement at end of input"};
    const std::string error = firstErrorIn(errors);
    if (std::ranges::any_of(SLIPS, [&](auto slip) { return error.starts_with(slip); })) {
        return contains(error, "'requires'");
    }
    const std::size_t end = error.find("' was not declared in this scope");
    if (end == std::string::npos || contains(error, "-fpermissive") || error.starts_with("'__")) {
        return true;
    }
    static const Names library = namesInLibrary(folder);
    return library.empty() || library.contains(error.substr(1, end - 1));
}

} // namespace ttt
