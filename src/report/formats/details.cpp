#include "report/formats/details.hpp"

#include "io/unicode.hpp"
#include "report/formats/feedback.hpp"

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
    if (check.status == Status::Fail && check.points == 0) {
        return noted(headingOf(group) + ": " +
                     visible(check.message.substr(0, check.message.find('\n'))));
    }
    const std::string label = padded(statusName(check.status), LABEL_WIDTH);
    return labelled(paint(statusColor(check.status), label), headingOf(group)) +
           indented(feedbackOn(check, WIDTH - MARGIN, paint), std::string(MARGIN, ' '));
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

std::string detailsOf(const ScoredHandIn& handIn, bool withPasses, Paint paint) {
    std::string text;
    std::string advice;
    for (const Group& group : groupByCause(handIn.program.checks)) {
        const WordedCheck& check = *group.front();
        if (withPasses || !check.passed()) {
            text += groupInText(group, paint);
        }
        if (!check.advice.empty() && check.points > 0) {
            advice += wrapped("For the teacher, on " + visible(check.name) + ": " +
                                  visible(trimmed(check.advice)),
                              WIDTH - 2, "  ");
        }
    }
    for (const std::string& note : handIn.program.notes) {
        text += noted(visible(note));
    }
    return text + indented(advice, "  ");
}

} // namespace ttt
