#include "report/formats/details.hpp"

#include "base/unicode.hpp"
#include "report/formats/feedback.hpp"

#include <algorithm>
#include <set>

namespace ttt {
namespace {

constexpr std::size_t MARGIN = LABEL_WIDTH + 4;

/// `label` is padded already, because it may be painted.
std::string labelled(const std::string& label, const std::string& words) {
    const std::string lines = indented(wrapped(words, WIDTH - MARGIN), std::string(MARGIN, ' '));
    return "  " + label + lines.substr(std::min(MARGIN, lines.size()));
}

std::string noted(const std::string& words) {
    return labelled(padded("note", LABEL_WIDTH), words);
}

std::string groupInText(const Group& group, Paint paint) {
    const WordedCheck& check = *group.front();
    const bool isFree = !check.passed() && !isWorthPoints(group);
    const std::string heading = headingOf(group) + (isFree ? " (costs no points)" : "");
    if (check.isNote()) {
        return noted(heading + ": " + visible(check.message.substr(0, check.message.find('\n'))));
    }
    const std::string label = padded(statusName(check.status), LABEL_WIDTH);
    return labelled(paint(statusColor(check.status), label), heading) +
           indented(feedbackOn(check, WIDTH - MARGIN, paint), std::string(MARGIN, ' '));
}

/// Leaves out the checks that a failed build kept from running, those that the teacher's marks
/// leave nothing to say of, and `wording` if it has no points.
std::vector<WordedCheck> usefulChecks(const WordedProgram& program) {
    std::vector<WordedCheck> checks;
    std::ranges::transform(program.checks, std::back_inserter(checks), afterTeachersMarks);
    const bool wasBuilt = program.compiles().passed();
    std::erase_if(checks, [&](const WordedCheck& check) {
        const bool wasNotRun =
            !wasBuilt && check.name != COMPILES && check.status == Status::Unknown;
        const bool isMoot = check.isSuperseded && check.award.empty();
        return wasNotRun || isMoot || (check.name == WORDING && check.points == 0);
    });
    return checks;
}

} // namespace

std::string_view statusColor(Status status) {
    if (status == Status::Unknown) {
        return color::YELLOW;
    }
    return status == Status::Pass ? color::GREEN : color::RED;
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text) + std::string(width - std::min(width, columnsOf(text)) + 2, ' ');
}

std::string detailsOf(const ScoredHandIn& handIn, Audience audience, Paint paint) {
    const bool isStudents = audience == Audience::Student;
    std::string text;
    for (const std::string& remark : handIn.remarks) {
        text += indented(wrapped(visibleLines(remark), WIDTH - 2), "  ");
    }
    std::string advice;
    std::set<std::string_view> advised;
    const std::vector<WordedCheck> checks =
        isStudents ? usefulChecks(handIn.program) : handIn.program.checks;
    for (const Group& group : groupByCause(checks)) {
        const WordedCheck& check = *group.front();
        if (isStudents || !check.passed() || !check.award.empty() || !check.message.empty()) {
            text += groupInText(group, paint);
        }
        if (!check.advice.empty() && isWorthPoints(group) && advised.insert(check.advice).second) {
            advice += wrapped("For the teacher, on " + visible(check.name) + ": " +
                                  visible(trimmed(check.advice)),
                              WIDTH - 2, "  ");
        }
    }
    for (const std::string& note : handIn.program.notes) {
        text += noted(visible(note));
    }
    if (isStudents && !handIn.program.notes.empty()) {
        text += "  A note costs no points.\n";
    }
    return text + indented(advice, "  ");
}

std::string studentReport(const StudentView& handIn) {
    const std::string title =
        visible(handIn->student.name) + ": " + handIn->scoreText() +
        (handIn->score.needsReview ? ", until your teacher has looked at it" : "");
    return wrapped(title, WIDTH, "  ") + detailsOf(*handIn, Audience::Student, {});
}

std::string closingLine(const std::array<std::size_t, 3>& counts) {
    const auto [passed, failed, unknown] = counts;
    return std::to_string(passed) + " passed, " + std::to_string(failed) + " failed" +
           (unknown == 0 ? "\n" : ", " + std::to_string(unknown) + " unknown\n");
}

} // namespace ttt
