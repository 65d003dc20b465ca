// From many trials to one check, with the shortest input that shows what is wrong.
#pragma once

#include "grade/drive/runner.hpp"
#include "report/result.hpp"

namespace ttt {

/// A failure outranks a doubt, and a doubt outranks any number of passes.
class Findings {
public:
    void fail(std::string message, const Evidence& evidence) {
        note(Status::Fail, std::move(message), evidence);
    }
    void doubt(std::string message, const Evidence& evidence = {}) {
        note(Status::Unknown, std::move(message), evidence);
    }
    void add(const Findings& other) {
        if (!other.worst.passed()) {
            note(other.worst.status, other.worst.message, {other.worst.input, other.worst.output});
        }
    }

    Status status() const { return worst.status; }

    Check toCheck(std::string_view name) const {
        Check check = worst;
        check.name = name;
        return check;
    }

private:
    void note(Status status, std::string message, const Evidence& evidence) {
        const bool shorter = status == worst.status && std::ranges::count(evidence.input, '\n') <
                                                           std::ranges::count(worst.input, '\n');
        if (worst.passed() || shorter || (status == Status::Fail && worst.status != Status::Fail)) {
            worst = {"", status, std::move(message), "", evidence.input, evidence.output};
        }
    }

    Check worst{"", Status::Pass};
};

} // namespace ttt
