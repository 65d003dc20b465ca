// Reports each test case on stdout as TAP, since an exit status cannot say that some were skipped.
#include <iostream>

#include <boost/test/results_collector.hpp>
#include <boost/test/unit_test.hpp>

namespace {

namespace ut = boost::unit_test;

class Tap final : public ut::global_configuration {
public:
    void test_unit_finish(const ut::test_unit& unit, unsigned long /*elapsed*/) override {
        report(unit, ut::results_collector.results(unit.p_id).passed() ? "ok" : "not ok", "");
    }

    void test_unit_skipped(const ut::test_unit& unit, ut::const_string reason) override {
        // Boost also calls the cases that --run_test leaves out skipped.
        if (unit.is_enabled()) {
            report(unit, "ok", " # SKIP " + std::string(reason.begin(), reason.end()));
        }
    }

    void test_finish() override { std::cout << "1.." << count << std::endl; }

private:
    void report(const ut::test_unit& unit, const char* result, const std::string& note) {
        if (unit.p_type == ut::TUT_CASE) {
            std::cout << result << ' ' << ++count << ' ' << unit.full_name() << note << std::endl;
        }
    }

    int count = 0;
};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): it registers itself.
Tap tap;

} // namespace
