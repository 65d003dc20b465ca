#include "submission/languages/c_versions.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

struct Arrival {
    int version;
    std::string_view headers;
    std::string_view names; ///< In `std` or in a namespace inside it.
};

constexpr Arrival ARRIVALS[] = {
    {12, "expected spanstream stacktrace", "expected unreachable"},
    {13, "format stdfloat",
     "format vformat format_to formatter enumerate zip chunk chunk_by slide stride adjacent repeat "
     "join_with cartesian_product fold_left fold_right contains find_last iota"},
    {14, "print generator stdbit.h stdckdint.h", "print println to generator"},
    {15, "flat_map flat_set", "flat_map flat_set"},
    {16, "mdspan inplace_vector", "mdspan starts_with ends_with"},
};

} // namespace

int gccVersion(BuildFolder& folder) {
    static const int version = [&] {
        const Run run = folder.run({folder.need({"g++"}, "g++").front(), "-dumpversion"});
        const auto major = wholeNumber(trimmed(run.out.substr(0, run.out.find('.'))));
        if (!major) {
            throw std::runtime_error("g++ does not run: " + std::string(lastLineOf(run.err)));
        }
        return *major;
    }();
    return version;
}

std::string newestStandard(int version) {
    if (version < 11) {
        return "2a";
    }
    return version < 14 ? "23" : "26";
}

int versionNeededFor(std::string_view errors) {
    const std::string plain = replaced(replaced(errors, "‘", "'"), "’", "'");
    int needed = 0;
    for (const Arrival& arrival : ARRIVALS) {
        const auto lacksHeader = [&](std::string_view header) {
            return contains(plain, "fatal error: " + std::string(header) + ": No such file");
        };
        const auto lacksName = [&](std::string_view name) {
            return contains(plain, '\'' + std::string(name) + "' is not a member of 'std");
        };
        if (std::ranges::any_of(splitWords(arrival.headers), lacksHeader) ||
            std::ranges::any_of(splitWords(arrival.names), lacksName)) {
            needed = arrival.version;
        }
    }
    return needed;
}

} // namespace ttt
