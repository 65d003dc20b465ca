// Boost.Test, and what the test files add to it.
#pragma once

#include "io/text.hpp"
#include "shell.hpp"

#include <unistd.h>

#include <boost/test/unit_test.hpp>

inline boost::test_tools::predicate_result holds(std::string_view text, std::string_view part) {
    boost::test_tools::predicate_result result(ttt::contains(text, part));
    result.message() << "\nlooked for: " << part << "\nin: " << text.substr(0, 4000);
    return result;
}

/// The rows of a long table that fall to this run. Meson passes `-- SHARE COUNT`.
template <typename Row>
std::vector<Row> myShareOf(const std::vector<Row>& table) {
    const auto& suite = boost::unit_test::framework::master_test_suite();
    const bool shared = suite.argc == 3;
    std::vector<Row> rows;
    for (std::size_t at = shared ? std::stoul(suite.argv[1]) : 0; at < table.size();
         at += shared ? std::stoul(suite.argv[2]) : 1) {
        rows.push_back(table[at]);
    }
    return rows;
}

/// A precondition's result, with the reason to show when the test is skipped.
inline boost::test_tools::assertion_result needs(const char* what, bool met) {
    boost::test_tools::assertion_result result(met);
    result.message() << "needs " << what;
    return result;
}

inline boost::test_tools::assertion_result isRoot(boost::unit_test::test_unit_id /*test*/) {
    return needs("root", geteuid() == 0);
}

/// Some containers forbid bubblewrap. In CI such tests must run all the same.
inline boost::test_tools::assertion_result sandboxWorks(boost::unit_test::test_unit_id /*test*/) {
    static const bool works =
        std::getenv("CI") != nullptr || Shell().run("tictactoe grade -- true").status != 2;
    return needs("sandbox", works);
}

/// A precondition: the command is installed. In CI such tests must run all the same.
inline boost::unit_test::test_unit::precondition_t hasTool(const char* name) {
    return [name](boost::unit_test::test_unit_id /*test*/) {
        return needs(name, std::getenv("CI") != nullptr || findTool({name}).has_value());
    };
}
