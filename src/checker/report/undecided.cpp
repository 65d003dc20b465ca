#include "report/undecided.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/formats/csv.hpp"

namespace ttt {
namespace {

/// With most of them open, a whole score is quicker to give.
std::vector<const WordedCheck*> checksToFillIn(const ScoredHandIn& handIn) {
    std::vector<const WordedCheck*> open;
    for (const WordedCheck& check : handIn.program.checks) {
        if (check.score.open) {
            open.push_back(&check);
        }
    }
    if (open.size() * 2 > handIn.program.checks.size()) {
        open.clear();
    }
    return open;
}

} // namespace

std::string fewOpenChecks(const ScoredHandIn& handIn) {
    std::vector<std::string> parts;
    for (const WordedCheck* check : checksToFillIn(handIn)) {
        parts.push_back(visible(check->name) + " ?/" + std::to_string(check->points));
    }
    return joined(parts, ", ");
}

void Undecided::add(const ScoredHandIn& handIn) {
    if (!handIn.score.needsReview) {
        return;
    }
    const std::string open = fewOpenChecks(handIn);
    names.push_back(handIn.student.name);
    summaries.push_back(visibleWithSpaces(handIn.student.name) +
                        (open.empty() ? "" : " (" + open + ')'));
    total = handIn.score.total;
    for (const WordedCheck* check : checksToFillIn(handIn)) {
        if (!isOneOf(check->name, columns)) {
            columns.push_back(check->name);
        }
    }
}

std::string Undecided::message() const {
    return "a person must look at " + joined(summaries, ", ") + ".\n" + instructions() + '\n' +
           lines();
}

std::string Undecided::instructions() const {
    return "Put these lines in a file for --marks, and fill in each score, out of " + total.text() +
           (columns.empty() ? ":" : ", or only the open checks:");
}

std::string Undecided::lines() const {
    std::string text = "name,score,comment";
    for (const std::string& id : columns) {
        text += ',' + csvCell(id);
    }
    text += '\n';
    for (const std::string& name : names) {
        text += csvCell(name) + std::string(2 + columns.size(), ',') + '\n';
    }
    return text;
}

} // namespace ttt
