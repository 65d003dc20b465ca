// Reading the grader's JSON report with jq.
#pragma once

#include "support/checks.hpp"

struct Grading : Shell {
    /// Leaves the report in report.json, and never an earlier one. Returns the exit status.
    int grade(const std::string& arguments) const {
        std::filesystem::remove(path("report.json"));
        return run("tictactoe grade --format json --output report.json " + arguments).status;
    }

    /// `filter` applied to each submission, as raw lines with no final line feed.
    /// Throws if there is none, or an empty answer would pass for "no problems".
    std::string each(const std::string& filter) const {
        const ShellResult result =
            run("jq -nr 'input.submissions | if length > 0 then .[] else error end | " + filter +
                "' report.json");
        if (result.status != 0) {
            throw std::runtime_error("no report answers " + filter + ": " + result.err);
        }
        return result.out.substr(0, result.out.size() - 1);
    }

    std::string field(const std::string& check, const std::string& filter) const {
        return each("[.checks[] | select(.id == \"" + check +
                    "\")] | if length > 0 then .[] else error end | " + filter);
    }
};
