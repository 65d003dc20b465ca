// A whole run on a terminal, with a line typed each time the program waits.
#pragma once

#include "process/lock_step.hpp"
#include "process/run.hpp"
#include "transcript/format/case.hpp"

#include <functional>

namespace ttt {

/// The time in which a program waits for a line. It may still print, as a chess engine does.
struct Pause {
    const std::string& printed; ///< All of stdout so far.
    /// False, with nothing heard, if the descriptor becomes readable first or the time passes. Also
    /// false once the program has ended.
    std::function<bool(int descriptor, Clock::duration atMost)> hearMore;
};

struct Typist {
    /// The next line to type, with its line feed if it has one; none at the end of input.
    std::function<std::optional<std::string>(const Pause&)> nextLine;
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

    /// The quirk that stands between it and this output.
    Quirk quirkAgainst(std::string_view out, std::string_view err) const;

    WatchedRun closestTo(std::string_view out, std::string_view err) const {
        return without(quirkAgainst(out, err));
    }

    WatchedRun closestTo(const Case& wanted) const {
        const Expectation* err = wanted.err();
        return closestTo(wanted.out().pattern.text, err != nullptr ? err->pattern.text : "");
    }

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
