// A whole run on a terminal, with a line typed each time the program waits.
#pragma once

#include "expect/case.hpp"
#include "process/lock_step.hpp"
#include "process/run.hpp"

#include <functional>
#include <span>

namespace ttt {

/// What some programs do on a terminal but not on pipes, or on stderr where stdout is expected.
/// A run is read once for each of these, since only a comparison shows which one applies.
enum class Quirk {
    None,
    /// The unfinished line of stderr at which it waits is a prompt, and counts as stdout. Python's
    /// `input("Name: ")` and bash's `read -p` write there.
    PromptsOnStderr,
    /// The same for all of stderr before a wait, as with `input("\nName: ")`.
    LongPromptsOnStderr,
    /// That line is left out, as bash leaves it out on pipes.
    PromptsOnlyThere,
    LongPromptsOnlyThere,
    /// It repeats each entry, as Node's readline does, and the repetition is left out. Prompts
    /// on stderr count as stdout here too.
    Echoes,
};

/// Of two readings that are equally good, the earlier one counts.
constexpr Quirk ALL_QUIRKS[] = {Quirk::None,
                                Quirk::PromptsOnStderr,
                                Quirk::LongPromptsOnStderr,
                                Quirk::PromptsOnlyThere,
                                Quirk::LongPromptsOnlyThere,
                                Quirk::Echoes};

/// The readings in which each prompt stands before its entry.
constexpr Quirk QUIRKS_WITH_PROMPTS[] = {Quirk::PromptsOnStderr, Quirk::LongPromptsOnStderr,
                                         Quirk::Echoes};

/// The time in which a program waits for a line. It may still print, as a chess engine does.
struct Pause {
    /// Its stdout since the last entry.
    std::function<std::string(Quirk)> printed;
    /// False, with nothing heard, if the descriptor becomes readable first or the time passes. Also
    /// false once the program has ended.
    std::function<bool(int descriptor, Clock::duration atMost)> hearMore;
};

struct Typist {
    /// The next line to type, with its line feed if it has one; none at the end of input.
    std::function<std::optional<std::string>(const Pause&)> nextLine;
    std::function<void(const Reply&)> show = [](const Reply&) {};
};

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

    /// The one of `quirks` without which the run is most like this output.
    Quirk quirkAgainst(std::string_view out, std::optional<std::string_view> err,
                       std::span<const Quirk> quirks = ALL_QUIRKS) const;

    /// The same for the output that a case expects.
    Quirk quirkAgainst(const Case& wanted) const;

    WatchedRun closestTo(const Run& piped) const {
        return without(quirkAgainst(piped.out, piped.err));
    }

    const Ending& ending() const { return whole.ending; }

    /// What it printed after the last entry, if it then waited for another.
    std::optional<std::string> unanswered() const;

    /// Stdout, with each line that was typed in its place.
    Pattern screen(Quirk quirk) const;

    /// The same, but with the output of only those exchanges that went on after the program had
    /// begun to read. That is what another run must be given time for.
    Pattern lateReplies() const;

private:
    /// Where one exchange ends in each of the three streams.
    struct Boundary {
        std::uint32_t out = 0;
        std::uint32_t err = 0;
        std::uint32_t typed = 0;
        bool hadLateReply = false;
    };

    struct Printed {
        std::string out;
        std::string err;
    };

    Printed printedIn(std::size_t exchange, Quirk quirk) const;
    std::string_view typedAfter(std::size_t exchange) const;
    Boundary startOf(std::size_t exchange) const;

    Run whole;
    std::string typed;
    std::vector<Boundary> ends;
    std::size_t linesTyped = 0;
    bool hasEnded = false;
};

} // namespace ttt
