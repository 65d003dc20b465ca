#include "grade/drive/runner.hpp"

#include "io/terminal.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {
namespace {

/// A board and a result fit in this many bytes, so a talkative program costs no more memory.
constexpr std::size_t KEPT_BYTES = 8192;

/// Starts a new line first, as Enter would.
void appendReply(std::string& output, const std::string& reply) {
    output.append(output.empty() || output.ends_with('\n') ? "" : "\n").append(reply);
}

} // namespace

std::string promptForm(std::string_view reply) {
    return Phrase(lastLineOf(reply)).form;
}

Sitting::Sitting(const Candidate& candidate, const Routine& routine)
    : conversation(candidate.supervisor, candidate.program, candidate.limits,
                   {.mergeStderr = true}) {
    replies.push_back(listen());
    log.push_back({0, "", replies[0]});
    send(routine.before);
    closeStep(0);
    question = routine.question;
}

bool Sitting::step(const Lines& more) {
    const std::size_t firstReply = replies.size();
    const bool complete = send(more);
    if (complete) {
        closeStep(firstReply);
    }
    return complete;
}

void Sitting::play(const CellList& moves, const Convention& convention) {
    for (const Cell cell : moves) {
        step(convention.move(cell));
    }
}

bool Sitting::waitedAfter(std::size_t index) const {
    return index < steps.size() && (isWaiting() || stepEnds[index] < lines.size());
}

Evidence Sitting::evidenceAt(std::size_t linesTyped) const {
    constexpr std::size_t SHOWN_LINES = 10;
    constexpr std::size_t SHOWN_WIDTH = 100;
    Evidence evidence;
    std::string screen = replies[0];
    for (std::size_t at = 1; at < log.size() && log[at].linesTyped <= linesTyped; ++at) {
        evidence.input += log[at].entry + '\n';
        screen += log[at].entry + '\n' + log[at].reply;
    }
    auto shown = splitLines(screen);
    std::erase_if(shown, [](std::string_view line) { return trimmed(line).empty(); });
    for (std::size_t at = shown.size() - std::min(shown.size(), SHOWN_LINES); at < shown.size();
         ++at) {
        const std::string_view line = shown[at].substr(0, shown[at].find_last_not_of(" \t") + 1);
        evidence.output += shortened(line, SHOWN_WIDTH) + '\n';
    }
    return evidence;
}

bool Sitting::send(const Lines& more) {
    for (const std::string& line : more) {
        if (end) {
            // The Enter that follows each move is not wanted after the last.
            return line.empty() && &line != &more.front() && &line == &more.back();
        }
        lines.push_back(line);
        replies.emplace_back();
        answerQuestion(true);
        exchange(line);
        answerQuestion(false);
    }
    return true;
}

void Sitting::answerQuestion(bool beforeCell) {
    if (question && question->beforeCell == beforeCell &&
        promptForm(log.back().reply) == question->form) {
        exchange(question->answers[stepsMade() % 2]);
    }
}

void Sitting::exchange(const std::string& entry) {
    if (!end) {
        conversation.type(entry + '\n');
        log.push_back({lines.size(), entry, listen()});
        appendReply(replies.back(), log.back().reply);
    }
}

std::string Sitting::listen() {
    const Reply reply = conversation.listen();
    end = reply.ending;
    std::string_view kept = reply.out;
    if (kept.size() > KEPT_BYTES) {
        // Where a flood is cut off varies from run to run, but how it begins does not.
        const bool endless = end && (end->flooded() || timedOut());
        kept = kept.substr(endless ? 0 : kept.size() - KEPT_BYTES, KEPT_BYTES);
    }
    std::string text = withoutEscapeCodes(kept);
    std::erase(text, '\r');
    return text;
}

void Sitting::closeStep(std::size_t firstReply) {
    std::string output;
    for (const std::string& reply : std::span(replies).subspan(firstReply)) {
        appendReply(output, reply);
    }
    steps.emplace_back(output);
    stepEnds.push_back(lines.size());
}

} // namespace ttt
