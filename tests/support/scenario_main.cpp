// Makes a test case of each scenario file: scenario_tests -- FOLDER [NAME]
#include "support/checks.hpp"
#include "support/scenario.hpp"

#include <set>

namespace {

namespace fs = std::filesystem;
namespace ut = boost::unit_test;

void play(const fs::path& file, const Scenario& scenario) {
    const Shell shell;
    for (const auto& [name, bytes] : scenario.files) {
        shell.write(name, bytes);
    }
    for (const Scenario::Step& step : scenario.steps) {
        const ShellResult result =
            shell.run("source \"$ROOT/tests/support/prelude.sh\"\n" + step.command);
        // No single characters here: newer Boost prints them in quotes or in hex.
        BOOST_REQUIRE_MESSAGE(
            step.accepts(result),
            "\n" << file.string() << ":" << step.line << ": $ " << step.command << "\nexpected:\n"
                 << ttt::joined(step.expected, "\n") << "\n[" << step.status << "]\ngot:\n"
                 << ttt::joined(shownLines(result), "\n").substr(0, 4000) << "\n[" << result.status
                 << "]");
    }
}

ut::test_unit::precondition_t preconditionFor(const std::string& need) {
    const std::map<std::string, ut::test_unit::precondition_t> known = {
        {"sandbox", sandboxWorks},
        {"root", isRoot},
        {"javac", hasTool("javac")},
        {"prove", hasTool("prove")},
        {"xmllint", hasTool("xmllint")}};
    if (!known.contains(need)) {
        throw std::runtime_error("'needs " + need + "' is not known");
    }
    return known.at(need);
}

ut::test_case* testFor(const fs::path& file) {
    const std::string name = file.stem();
    try {
        const Scenario scenario(bytesOf(file));
        std::vector<ut::test_unit::precondition_t> needs;
        std::ranges::transform(scenario.needs, std::back_inserter(needs), preconditionFor);
        ut::test_case* test = BOOST_TEST_CASE_NAME(([=] { play(file, scenario); }), name);
        for (const auto& need : needs) {
            test->add_precondition(need);
        }
        return test;
    } catch (const std::runtime_error& error) {
        // A malformed file fails alone.
        const std::string message = file.string() + ": " + error.what();
        return BOOST_TEST_CASE_NAME([message] { BOOST_FAIL(message); }, name);
    }
}

bool registerScenarios() {
    auto& master = ut::framework::master_test_suite();
    if (master.argc < 2) {
        return false;
    }
    const std::set<fs::path> files(fs::directory_iterator(master.argv[1]), {});
    for (const fs::path& file : files) {
        if (file.extension() == ".scenario" && (master.argc < 3 || file.stem() == master.argv[2])) {
            master.add(testFor(file));
        }
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    return ut::unit_test_main(registerScenarios, argc, argv);
}
