#include "report/pass_rates.hpp"

#include "base/text.hpp"

namespace ttt {

void PassRates::add(const ScoredHandIn& handIn) {
    const std::vector<WordedCheck>& checks = handIn.measured->programs[handIn.best].checks;
    ++students;
    rates.resize(checks.size());
    for (std::size_t at = 0; at < checks.size(); ++at) {
        rates[at].id = checks[at].name;
        rates[at].isCase = checks[at].isCase;
        rates[at].passed += checks[at].passed() ? 1 : 0;
        rates[at].failed += checks[at].status == Status::Fail ? 1 : 0;
    }
}

std::string PassRates::warning() const {
    constexpr std::size_t SMALLEST_CLASS = 5;
    std::vector<std::string> suspects;
    for (const Rate& rate : rates) {
        if (rate.isCase && rate.passed == 0 && rate.failed > 0 && students >= SMALLEST_CLASS) {
            suspects.push_back(rate.id);
        }
    }
    return suspects.empty() ? ""
                            : "nobody passed " + joined(suspects, ", ") +
                                  "; a case that everybody fails is probably wrong";
}

} // namespace ttt
