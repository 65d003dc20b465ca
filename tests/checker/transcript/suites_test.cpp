// Over generated suites: every file is used by a case, or is named in a warning.
#include "support/checks.hpp"
#include "transcript/cases/find_cases.hpp"

#include <random>
#include <set>

namespace {

/// `#` stands for the name of the case.
struct Naming {
    std::string input;
    std::string answer;
    std::vector<std::string> others;
};

const std::vector<Naming> NAMINGS = {
    {"#.in",
     "#.out",
     {"#.err", "#.stderr", "#.exit", "#.EXIT", "#.args", "#.cmd", "#.rc", "#.out.bak",
      "#.writes/log", "#.files/a", "#"}},
    {"#.in.txt", "#.out.txt", {"#.err.txt", "#.err", "#.exit", "#.writes/log", "#.hint"}},
    {"input#.txt",
     "output#.txt",
     {"#.exit", "error#.txt", "args#.txt", "input#.args", "output#.err", "#.desc"}},
    {"in/#.txt", "out/#.txt", {"err/#.txt", "args/#.txt", "in/#.args", "out/#.err", "out/#.png"}},
    {"#/input.txt", "#/expected.txt", {"#/stderr.txt", "#/args", "#/input.exit", "#/exit.txt"}},
    {"#.transcript", "", {"#.err", "#.exit", "#.writes/log"}},
};

} // namespace

BOOST_AUTO_TEST_SUITE(suites)

BOOST_AUTO_TEST_CASE(every_file_is_used_or_named) {
    std::mt19937 random(1);
    std::size_t used = 0;
    std::size_t named = 0;
    for (int round = 0; round < 300; ++round) {
        const Shell shell;
        const Naming& naming = NAMINGS[random() % NAMINGS.size()];
        const std::size_t count = 1 + random() % 2;
        std::vector<std::string> files;
        for (std::size_t number = 1; number <= count; ++number) {
            const std::string name = (round % 2 == 0 ? "0" : "_case") + std::to_string(number);
            std::vector<std::string> forms = {naming.input, naming.answer};
            std::ranges::copy_if(naming.others, std::back_inserter(forms),
                                 [&](const auto&) { return random() % 3 == 0; });
            std::erase(forms, "");
            for (const std::string& form : forms) {
                const std::string path = ttt::replaced(form, "#", name);
                shell.write(path, "0\n");
                // A folder such as NAME.writes counts as a whole.
                const bool inOwnFolder = form.starts_with("#.") && ttt::contains(form, "/");
                files.push_back(shell.path(inOwnFolder ? path.substr(0, path.find('/')) : path));
            }
        }
        std::set<std::string> inWarnings;
        const auto warn = [&](const std::string& text) {
            const std::string words = ttt::replaced(ttt::replaced(text, ",", " "), ":", " ");
            for (const std::string_view word : ttt::splitWords(words)) {
                inWarnings.emplace(word);
            }
        };
        const std::vector<ttt::CaseFiles> cases = ttt::findCases({shell.path("")}, {warn});
        BOOST_TEST(cases.size() == count);
        std::set<std::string> inCases;
        for (const ttt::CaseFiles& found : cases) {
            std::ranges::copy(ttt::pathsOf(found), std::inserter(inCases, inCases.end()));
        }
        for (const std::string& file : files) {
            BOOST_CHECK_MESSAGE(inCases.contains(file) != inWarnings.contains(file),
                                file << " among " << ttt::joined(files, " "));
            ++(inCases.contains(file) ? used : named);
        }
    }
    BOOST_TEST(used > 500U);
    BOOST_TEST(named > 300U);
}

BOOST_AUTO_TEST_SUITE_END()
