#include "report/formats/case_list.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/wording/changes.hpp"

namespace ttt {
namespace {

/// Without the `FILE:LINE: ` at its start, if it has one.
std::string_view withoutPlace(std::string_view line) {
    const std::size_t end = line.find(": ");
    const std::size_t colon = line.substr(0, end).rfind(':');
    const bool hasPlace = end != std::string_view::npos && colon != std::string_view::npos &&
                          wholeNumber(line.substr(colon + 1, end - colon - 1));
    return hasPlace ? line.substr(end + 2) : line;
}

/// Failures of one kind are shown once, and the other cases are only named. The kind is all that
/// the report would say, except for the place and the input, so nothing is lost by that.
std::string kindOfFailure(const WordedCheck& check) {
    std::string kind = check.symptom + '\0' + check.advice + '\0' + check.output + '\0';
    for (const std::string_view line : splitLines(check.message)) {
        kind.append(withoutPlace(line)).append("\n");
    }
    return kind;
}

} // namespace

void CaseList::add(const WordedCheck& check) {
    if (check.passed()) {
        if (std::string said = check.explanation(paint); !said.empty()) {
            entries.push_back({.text = std::move(said)});
        }
        return;
    }
    if (!check.symptom.empty()) {
        const auto [place, isNew] = places.try_emplace(kindOfFailure(check), entries.size());
        if (!isNew) {
            Entry& first = entries[place->second];
            (isCutShort(check.diff) ? first.alikeSoFar : first.alike).push_back(check.name);
            return;
        }
    }
    entries.push_back(
        {.text = heading(check.name) + indented(check.explanation(paint), "  "), .failed = true});
}

std::string CaseList::text() const {
    std::string all;
    for (const Entry& entry : entries) {
        all += entry.text + (entry.failed ? "\n" : "") + listOf(entry.alike, "") +
               listOf(entry.alikeSoFar, ", up to where a diff is cut short");
    }
    return all;
}

std::string CaseList::heading(const std::string& name) const {
    return paint(color::RED, "FAIL") + ' ' + paint(color::BOLD, visible(name)) + '\n';
}

std::string CaseList::listOf(const std::vector<std::string>& names,
                             std::string_view reservation) const {
    if (names.empty()) {
        return "";
    }
    std::string list = std::to_string(names.size()) +
                       (names.size() == 1 ? " more case fails" : " more cases fail") +
                       " by the same difference" + std::string(reservation) + ":\n";
    for (const std::string& name : names) {
        list += heading(name);
    }
    return list + '\n';
}

} // namespace ttt
