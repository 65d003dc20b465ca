#include "grade/checks/doubts.hpp"

#include "base/text.hpp"
#include "transcript/compare/numbers.hpp"
#include "transcript/replay.hpp"

#include <map>
#include <set>

namespace ttt {

std::vector<double> numbersSharedBy(const std::vector<Case>& cases) {
    constexpr std::size_t FEWEST_CASES = 3;
    std::map<double, std::size_t> casesWith;
    for (const Case& each : cases) {
        std::set<double> own;
        for (const Expectation& expectation : each.expectations) {
            const std::vector<double> values =
                numbersExpectedBy(printedPartOf(expectation, each.input));
            own.insert(values.begin(), values.end());
        }
        for (const double value : own) {
            ++casesWith[value];
        }
    }
    std::vector<double> shared;
    for (const auto& [value, count] : casesWith) {
        if (cases.size() >= FEWEST_CASES && 2 * count > cases.size()) {
            shared.push_back(value);
        }
    }
    return shared;
}

std::optional<Cause> doubtAbout(const Case& wanted, const WatchedRun& watched,
                                const ReplayOptions& chosen,
                                std::span<const double> sharedNumbers) {
    if (!chosen.onlyNumbers) {
        return std::nullopt;
    }
    const ReplayOptions options = optionsFor(wanted, chosen);
    const Decision decision = decide(wanted, watched, options);
    if (decision.broke || decision.wrongStatus || decision.passes()) {
        return std::nullopt;
    }
    bool lacksNumbers = false;
    std::size_t checked = 0;
    for (const Expectation& expectation : wanted.expectations) {
        const std::string* printed = printedFor(expectation, watched.run);
        const Comparison comparison = comparisonFor(expectation, options);
        const bool isUnmet = isOneOf(&expectation, decision.unmet);
        if (printed == nullptr || (isUnmet && comparison == Comparison::Validator)) {
            return std::nullopt; // No wording explains a file that is not there, or a rejection.
        }
        if (comparison != Comparison::Numbers) {
            continue;
        }
        const auto count = numbersCheckedFairly(numberedTextsOf(expectation, wanted, watched),
                                                options.leniency, sharedNumbers);
        if (!count && isUnmet) {
            return std::nullopt;
        }
        lacksNumbers |= isUnmet;
        checked += count.value_or(0);
    }
    if (!lacksNumbers) {
        return Cause::WordsDiffer;
    }
    // A reading that leaves no number to check would pass any program at all.
    return checked > 0 ? std::optional(Cause::NumbersUnclear) : std::nullopt;
}

} // namespace ttt
