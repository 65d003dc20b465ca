// Prompts and answers, the same for every style: echo, quiet, refusals and the end of input.
#pragma once

#include "io/entry_reader.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"
#include "play/commands.hpp"
#include "play/refusal.hpp"

namespace ttt {

/// A number, a cell or a name, unless the player gave a command in its place.
template <typename Value>
struct Answer {
    Value value{};
    std::optional<Command> command;
};

struct Streams {
    EntryReader& entries;
    Output& out;
    Output& err;
    /// True if a line was typed before its prompt. Asked only on a terminal.
    std::function<bool()> lineIsWaiting;
};

class Console {
public:
    Console(Streams channels, const PlayOptions& chosen)
        : streams(std::move(channels)), options(chosen) {}

    /// For results and the answers to commands.
    template <typename... Parts>
    void say(const Parts&... parts) {
        streams.err.flush();
        (streams.out << ... << parts);
    }

    /// For all that --quiet leaves out.
    template <typename... Parts>
    void show(const Parts&... parts) {
        if (options.listener == Listener::Person) {
            say(parts...);
        }
    }

    /// The next entry; none at the end of input.
    std::optional<Entry> ask(std::string_view prompt);

    /// A whole line, trimmed and with plain spaces; none at the end of input.
    std::optional<std::string> askLine(std::string_view prompt);

    /// None if the entry is refused, which is done in one of these two sentences.
    std::optional<Answer<int>> askNumber(std::string_view prompt, Field field,
                                         std::string_view outOfRange, std::string_view notANumber);

    std::optional<Command> commandIn(std::string_view entered) const;

    /// Refuses what was just entered. A tool and --strict give `why`, and the rest `sentence`.
    void refuse(std::string_view entered, std::string_view sentence,
                const std::function<std::string()>& why);

    /// Says that a command could do nothing. That is no slip, so --strict goes on.
    void decline(std::string_view sentence, std::string_view why);

    /// Writes to stderr, with the place in the input.
    void warn(std::string_view message);

    /// True if a tool's line goes on with half a move, which its next line would finish unawares.
    bool toolLeftHalfAMove() const {
        return servesATool() && streams.entries.numbersLeft().value_or(0) % 2 == 1;
    }

    /// True if a person has typed a line of two numbers, and the first has just been taken.
    bool personTypedAPair() const {
        return options.onTerminal && streams.entries.entriesTaken() == 1 &&
               streams.entries.numbersLeft() == 1;
    }

    bool servesATool() const { return options.listener == Listener::Tool; }

    /// Ends the line of a prompt that the end of input left unanswered.
    void closePrompt();

    void reportUnfinishedGame();

    /// With --quiet there is no dialogue to show that the game ended before its line did.
    void noteUnusedEntries();

    /// For --strict: reads to the end of the input, and refuses any entry that is left.
    void refuseUnusedEntries();

    Paint paint() const { return {options.color}; }

private:
    void tellPerson(std::string_view entered, std::string_view sentence);
    void tellScript(std::string_view entered, std::string_view sentence);
    void tellTool(std::string_view why);
    void dropMisleadingEntries(std::string_view refused);
    void showPrompt(std::string_view prompt);
    bool readLine();
    void echo(std::string_view text);

    Streams streams;
    const PlayOptions& options;
    bool echoedByTerminal = false; ///< The answer appeared after this prompt as it was typed.
    bool typedAhead = false;
};

} // namespace ttt
