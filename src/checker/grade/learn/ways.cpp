#include "grade/learn/ways.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grade/learn/described.hpp"

namespace ttt {
namespace {

/// There are many conventions with letters, and each costs runs, so they are tried only where the
/// screen shows such letters. A square as in chess, such as `b2`, needs no label to be understood.
/// Held by the test `learning`.
bool needsLettersShown(const Convention& convention) {
    const bool isAsInChess = convention.separator.empty() && lowerCase(convention.lowest) == "a1";
    return !isAsInChess && !std::ranges::all_of(convention.lowest, isDigit);
}

} // namespace

std::vector<Convention> namedConventionsAt(std::string_view reply, std::string_view name) {
    std::vector<Convention> conventions = commonConventions(name);
    if (const std::optional<Convention> described = describedConvention(reply)) {
        std::ranges::stable_partition(conventions, [&](const Convention& convention) {
            return convention.lowest == described->lowest;
        });
    }
    return conventions;
}

std::vector<Way> waysAt(std::string_view reply, std::string_view name) {
    const std::vector<Convention> named = namedConventionsAt(reply, name);
    std::vector<Way> ways;
    const auto add = [&](const std::vector<Convention>& conventions,
                         const std::optional<Answers>& confirmation = {}) {
        for (const Convention& convention : conventions) {
            ways.push_back({convention, confirmation});
        }
    };
    add(named);
    if (name.empty()) {
        add(conventionsOfKeys(reply));
    }
    std::vector<Convention> rare = rareConventions(name);
    if (!showsLetters(reply)) {
        std::erase_if(rare, needsLettersShown);
    }
    add(rare);
    // The cell may be followed by "Are you sure?" or by "Which mark?". The marks come first, since
    // a program may take a `y` for a mark, and would then seem to give both players the same one.
    for (const Answers& answers : {Answers{"X", "O"}, {"x", "o"}, {"y", "y"}}) {
        add(named, answers);
    }
    return ways;
}

} // namespace ttt
