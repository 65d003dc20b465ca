// A whole run on a terminal, with a line typed each time the program waits.
#pragma once

#include "process/lock_step.hpp"
#include "process/run.hpp"
#include "transcript/format/transcript.hpp"

#include <functional>

namespace ttt {

struct Typist {
    /// The next line to type, with its line feed if it has one; none at the end of input.
    std::function<std::optional<std::string>()> nextLine;
    std::function<void(const Reply&)> show = [](const Reply&) {};
};

/// What some runtimes do on a terminal, but not on pipes.
enum class Quirk {
    None,
    PromptsOnStderr,  ///< Python, which on pipes prompts on stdout.
    PromptsOnlyThere, ///< Bash, which on pipes does not prompt.
    Echoes,           ///< Node.
};

constexpr Quirk QUIRKS[] = {Quirk::PromptsOnStderr, Quirk::PromptsOnlyThere, Quirk::Echoes};

/// A run, with the places of its entries if they are known.
struct WatchedRun {
    Run run;
    std::optional<Waits> waits;
};

class TerminalRun {
public:
    /// Runs the program to its end. Input past the size of a transcript is not typed.
    TerminalRun(const Supervisor& supervisor, const Program& program, const Limits& limits,
                const Typist& typist, ConversationOptions options = {});

    /// The run as it would be without the quirk.
    WatchedRun without(Quirk quirk) const;

    /// Without whichever quirk stands between it and this output.
    WatchedRun closestTo(std::string_view out, std::string_view err) const;

    const Ending& ending() const { return whole.ending; }

    /// All that was typed.
    const std::string& input() const { return typed; }

    /// The lines that were typed, each at its place in `waits`.
    std::vector<Typed> entries(const Waits& waits) const;

private:
    /// The sizes of the three streams at the end of one exchange.
    struct Mark {
        std::uint32_t out = 0;
        std::uint32_t err = 0;
        std::uint32_t typed = 0;
    };

    Run whole;
    std::string typed;
    std::vector<Mark> marks;
    std::size_t linesTyped = 0;
};

} // namespace ttt
