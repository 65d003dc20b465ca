#include "transcript/terminal_run.hpp"

#include "base/text.hpp"

namespace ttt {

TerminalRun::TerminalRun(const Supervisor& supervisor, const Program& program, const Limits& limits,
                         const Typist& typist, ConversationOptions options) {
    const auto sizeOf = [](const std::string& text) {
        return static_cast<std::uint32_t>(text.size());
    };
    const auto hear = [&](std::string_view /*typed*/, const Reply& reply) {
        typist.show(reply);
        whole.out += reply.out;
        whole.err += reply.err;
        whole.ending = reply.ending.value_or(Ending());
        whole.files = reply.files;
        marks.push_back({sizeOf(whole.out), sizeOf(whole.err), sizeOf(typed)});
    };
    auto started = std::make_unique<Conversation>(supervisor, program, limits, options);
    const Conversation& conversation = *started;
    LockStep steps(std::move(started), hear);
    const auto hearMore = [&](int descriptor, Clock::duration atMost) {
        if (steps.hasEnded() || !conversation.awaitNews(descriptor, atMost)) {
            return false;
        }
        marks.pop_back(); // The same exchange goes on.
        steps.overhear();
        return !steps.hasEnded();
    };
    while (!steps.hasEnded() && typed.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20) {
        const std::optional<std::string> line = typist.nextLine({whole.out, hearMore});
        if (!line || steps.hasEnded()) {
            break;
        }
        typed += *line;
        marks.back().typed = sizeOf(typed);
        ++linesTyped;
        steps.type(*line);
    }
    steps.finish();
}

WatchedRun TerminalRun::without(Quirk quirk) const {
    Run run{.ending = whole.ending, .files = whole.files};
    Waits waits;
    Mark last;
    std::string echo;
    for (const Mark& mark : marks) {
        const bool waited = &mark != &marks.back();
        const auto out = std::string_view(whole.out).substr(last.out, mark.out - last.out);
        const auto err = std::string_view(whole.err).substr(last.err, mark.err - last.err);
        run.out += out.substr(out.starts_with(echo) ? echo.size() : 0);
        if (quirk == Quirk::PromptsOnStderr && waited) {
            run.out += err;
        } else if (quirk != Quirk::PromptsOnlyThere || !waited) {
            run.err += err;
        }
        if (waits.size() < linesTyped) {
            waits.push_back(run.out.size());
        }
        if (quirk == Quirk::Echoes) {
            echo = replaced(typed.substr(last.typed, mark.typed - last.typed), "\n", "\r\n");
        }
        last = mark;
    }
    return {std::move(run), std::move(waits)};
}

Quirk TerminalRun::quirkAgainst(std::string_view out, std::string_view err) const {
    const auto closeness = [&](Quirk quirk) {
        const Run run = without(quirk).run;
        return std::tuple(run.out == out, std::ranges::mismatch(out, run.out).in1 - out.begin(),
                          run.err == err, -std::abs(std::ssize(run.out) - std::ssize(out)));
    };
    Quirk best = Quirk::None;
    auto bestCloseness = closeness(best);
    for (const Quirk quirk : QUIRKS) {
        if (const auto other = closeness(quirk); other > bestCloseness) {
            best = quirk;
            bestCloseness = other;
        }
    }
    return best;
}

std::vector<Typed> TerminalRun::entries(const Waits& waits) const {
    std::vector<Typed> lines;
    for (std::size_t index = 0, start = 0; index < linesTyped; start = marks[index++].typed) {
        lines.push_back({waits[index], typed.substr(start, marks[index].typed - start)});
    }
    return lines;
}

} // namespace ttt
