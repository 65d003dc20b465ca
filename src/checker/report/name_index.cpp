#include "report/name_index.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace ttt {
namespace {

std::string looseForm(std::string_view name) {
    const std::string whole = replaced(composed(trimmed(name)), "’", "'");
    std::string folded;
    for (std::string_view rest = whole; !rest.empty();) {
        const char32_t character = takeCharacter(rest);
        folded += isSpace(character) ? " " : caseFolded(character);
    }
    // A spreadsheet drops the apostrophe that guards a formula, and the zeros before a number.
    return folded.erase(
        0, folded.find_first_not_of(std::ranges::all_of(folded, isDigit) ? '0' : '\''));
}

} // namespace

NameIndex::NameIndex(const std::vector<std::string>& names) {
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (const std::string shown = visibleWithSpaces(names[at]); !shown.empty()) {
            exact[shown].push_back(at);
            loose[looseForm(shown)].push_back(at);
        }
    }
}

std::vector<std::size_t> NameIndex::find(const std::string& typed) const {
    if (const auto same = exact.find(typed); same != exact.end()) {
        return same->second;
    }
    const auto alike = loose.find(looseForm(typed));
    return alike != loose.end() ? alike->second : std::vector<std::size_t>();
}

} // namespace ttt
