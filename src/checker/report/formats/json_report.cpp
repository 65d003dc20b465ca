// Our own JSON for replayed cases.
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/json.hpp"
#include "report/formats/writers.hpp"

namespace ttt {
namespace {

/// A longer input is cut short, since the case's own file has all of it.
constexpr std::size_t MAX_CASE_INPUT = 10000;

class JsonOfCases final : public CaseReport {
public:
    void add(const WordedCheck& check) override {
        ++(check.passed() ? passed : failed);
        Json fields = {{"name", check.name},
                       {"status", statusName(check.status)},
                       {"message", visibleLines(check.messageAndAdvice())},
                       {"diff", visibleLines(check.diff)},
                       {"input", splitLines(shortened(check.input, MAX_CASE_INPUT))}};
        if (!check.cause.empty()) {
            fields["cause"] = check.cause;
        }
        listing.add(fields);
    }

    std::string finish() override {
        return listing.finish({{"passed", passed}, {"failed", failed}}, "cases");
    }

private:
    Listing listing;
    std::size_t passed = 0;
    std::size_t failed = 0;
};

} // namespace

std::unique_ptr<CaseReport> jsonOfCases() {
    return std::make_unique<JsonOfCases>();
}

} // namespace ttt
