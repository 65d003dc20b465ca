#include "transcript/terminal_run.hpp"

#include "base/text.hpp"
#include "expect/edit_script.hpp"

namespace ttt {
namespace {

std::uint32_t sizeOfStream(const std::string& text) {
    return static_cast<std::uint32_t>(text.size());
}

/// How many words must be added or removed to turn one text into the other, and one more unless
/// the texts are equal to the byte.
std::size_t distanceBetween(std::string_view left, std::string_view right) {
    if (left == right) {
        return 0;
    }
    const std::vector<Edit> script = editScript(splitWords(left), splitWords(right));
    return 1 + script.size() - static_cast<std::size_t>(std::ranges::count(script, Edit::Keep));
}

bool hasPrompts(const Pattern& screen) {
    std::size_t previous = 0;
    for (const Typed& entry : screen.entries) {
        if (entry.offset > previous && screen.text[entry.offset - 1] != '\n') {
            return true;
        }
        previous = entry.offset;
    }
    return false;
}

} // namespace

TerminalRun::TerminalRun(const Supervisor& supervisor, const Program& program, const Limits& limits,
                         const Typist& typist, ConversationOptions options) {
    const auto hear = [&](std::string_view /*typed*/, const Reply& reply) {
        typist.show(reply);
        whole.out += reply.out;
        whole.err += reply.err;
        whole.ending = reply.ending.value_or(Ending());
        whole.files = reply.files;
        hasEnded = reply.ending.has_value();
        ends.push_back({sizeOfStream(whole.out), sizeOfStream(whole.err), sizeOfStream(typed)});
    };
    auto started = std::make_unique<Conversation>(supervisor, program, limits, options);
    const Conversation& conversation = *started;
    LockStep steps(std::move(started), hear);

    const auto printed = [&](Quirk quirk) { return printedIn(ends.size() - 1, quirk).out; };
    const auto hearMore = [&](int descriptor, Clock::duration atMost) {
        if (hasEnded || !conversation.awaitNews(descriptor, atMost)) {
            return false;
        }
        ends.pop_back(); // The same exchange goes on.
        steps.overhear();
        ends.back().hadLateReply = true;
        return !hasEnded;
    };
    const auto type = [&](const std::string& line) {
        typed += line;
        ends.back().typed = sizeOfStream(typed);
        ++linesTyped;
        steps.type(line);
    };
    while (!hasEnded && typed.size() <= MAX_TRANSCRIPT_MEBIBYTES << 20) {
        const std::optional<std::string> line = typist.nextLine({printed, hearMore});
        if (!line || hasEnded) {
            break;
        }
        type(*line);
    }
    // The typist waited for a reply before ending the input. An empty entry keeps that place, so
    // that a replay waits there too.
    if (!hasEnded && ends.back().hadLateReply) {
        type("");
    }
    steps.finish();
}

TerminalRun::Boundary TerminalRun::startOf(std::size_t exchange) const {
    return exchange == 0 ? Boundary() : ends[exchange - 1];
}

std::string_view TerminalRun::typedAfter(std::size_t exchange) const {
    const std::size_t start = startOf(exchange).typed;
    return std::string_view(typed).substr(start, ends[exchange].typed - start);
}

TerminalRun::Printed TerminalRun::printedIn(std::size_t exchange, Quirk quirk) const {
    const Boundary start = startOf(exchange);
    Printed printed{whole.out.substr(start.out, ends[exchange].out - start.out),
                    whole.err.substr(start.err, ends[exchange].err - start.err)};
    if (quirk == Quirk::Echoes && exchange > 0) {
        const std::string echo = replaced(typedAfter(exchange - 1), "\n", "\r\n");
        printed.out.erase(0, printed.out.starts_with(echo) ? echo.size() : 0);
    }
    const bool waited = !hasEnded || exchange + 1 < ends.size();
    if (!waited || quirk == Quirk::None) {
        return printed;
    }
    const bool isLong = quirk == Quirk::LongPromptsOnStderr || quirk == Quirk::LongPromptsOnlyThere;
    const std::size_t promptStart = isLong ? 0 : printed.err.rfind('\n') + 1;
    if (isOneOf(quirk, QUIRKS_WITH_PROMPTS)) {
        printed.out += printed.err.substr(promptStart);
    }
    printed.err.erase(promptStart);
    return printed;
}

WatchedRun TerminalRun::without(Quirk quirk) const {
    Run run{.ending = whole.ending, .files = whole.files};
    Waits waits;
    for (std::size_t exchange = 0; exchange < ends.size(); ++exchange) {
        const Printed printed = printedIn(exchange, quirk);
        run.out += printed.out;
        run.err += printed.err;
        if (exchange < linesTyped) {
            waits.push_back(run.out.size());
        }
    }
    return {std::move(run), std::move(waits)};
}

Quirk TerminalRun::quirkAgainst(std::string_view out, std::optional<std::string_view> err,
                                std::span<const Quirk> quirks) const {
    Quirk best = quirks.front();
    Run bestRun = without(best).run;
    const auto distanceOf = [&](const Run& run) {
        return distanceBetween(run.out, out) + (err ? distanceBetween(run.err, *err) : 0);
    };
    for (const Quirk quirk : quirks.subspan(1)) {
        Run run = without(quirk).run;
        const bool isOther = run.out != bestRun.out || run.err != bestRun.err;
        if (isOther && distanceOf(run) < distanceOf(bestRun)) {
            best = quirk;
            bestRun = std::move(run);
        }
    }
    return best;
}

Quirk TerminalRun::quirkAgainst(const Case& wanted) const {
    const Pattern& out = wanted.out().pattern;
    std::optional<std::string_view> err;
    if (wanted.err() != nullptr) {
        err = wanted.err()->pattern.text;
    }
    // To leave out a prompt that was reworded would always come closer than to keep it.
    return hasPrompts(out) ? quirkAgainst(out.text, err, QUIRKS_WITH_PROMPTS)
                           : quirkAgainst(out.text, err);
}

std::optional<std::string> TerminalRun::unanswered() const {
    if (ends.size() <= linesTyped + 1) {
        return std::nullopt;
    }
    return printedIn(linesTyped, Quirk::PromptsOnStderr).out;
}

Pattern TerminalRun::screen(Quirk quirk) const {
    WatchedRun watched = without(quirk);
    Pattern screen{std::move(watched.run.out)};
    for (std::size_t exchange = 0; exchange < linesTyped; ++exchange) {
        screen.entries.push_back({(*watched.waits)[exchange], std::string(typedAfter(exchange))});
    }
    return screen;
}

Pattern TerminalRun::lateReplies() const {
    Pattern late;
    for (std::size_t exchange = 0; exchange < linesTyped; ++exchange) {
        if (ends[exchange].hadLateReply) {
            late.text += printedIn(exchange, Quirk::PromptsOnStderr).out;
        }
        late.entries.push_back({late.text.size(), std::string(typedAfter(exchange))});
    }
    return late;
}

} // namespace ttt
