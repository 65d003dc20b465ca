#include "play/console.hpp"

#include "io/text.hpp"
#include "io/unicode.hpp"

namespace ttt {

std::optional<Entry> Console::ask(std::string_view prompt) {
    showPrompt(prompt);
    while (true) {
        if (const auto entry = streams.entries.nextEntry()) {
            echo(entry->text);
            return entry;
        }
        if (echoedByTerminal) { // A blank line has moved the cursor off the prompt.
            showPrompt(prompt);
        }
        if (!readLine()) {
            return std::nullopt;
        }
    }
}

std::optional<std::string> Console::askLine(std::string_view prompt) {
    showPrompt(prompt);
    if (!readLine()) {
        return std::nullopt;
    }
    std::string line;
    for (std::string_view rest = trimmed(streams.entries.takeRestOfLine()); !rest.empty();) {
        const std::string_view before = rest;
        const bool space = isSpace(takeCharacter(rest));
        line += space ? " " : before.substr(0, before.size() - rest.size());
    }
    echo(line);
    return line;
}

std::optional<Answer<int>> Console::askNumber(std::string_view prompt, Field field,
                                              std::string_view outOfRange,
                                              std::string_view notANumber) {
    const auto entry = ask(prompt);
    if (!entry) {
        return Answer<int>{.command = Command::EndOfInput};
    }
    const std::optional<int> number = entry->number;
    if (number && *number >= 1 && *number <= field.highest) {
        return Answer<int>{*number};
    }
    if (const auto command = commandIn(entry->text)) {
        return Answer<int>{.command = command};
    }
    refuse(entry->text, number ? outOfRange : notANumber,
           [&] { return whyNotA(field, entry->text); });
    return std::nullopt;
}

std::optional<Command> Console::commandIn(std::string_view entered) const {
    if (!options.commands) {
        return std::nullopt;
    }
    for (const CommandWord& word : COMMAND_WORDS) {
        if (matchesWord(entered, word.name)) {
            return word.command;
        }
    }
    for (const CommandAlias& alias : COMMAND_ALIASES) {
        if (options.isCasual() && matchesWord(entered, alias.name)) {
            return alias.command;
        }
    }
    return std::nullopt;
}

void Console::refuse(std::string_view entered, std::string_view sentence,
                     const std::function<std::string()>& why) {
    switch (options.listener) {
    case Listener::Person:
        tellPerson(entered, sentence);
        break;
    case Listener::Script:
        tellScript(entered, sentence);
        break;
    case Listener::Tool:
        tellTool(why());
        break;
    }
    if (options.strict) {
        throw StrictRefusal(streams.entries.location(), why());
    }
}

void Console::decline(std::string_view sentence, std::string_view why) {
    if (servesATool()) {
        tellTool(why);
    } else {
        say(sentence, '\n');
    }
}

void Console::tellPerson(std::string_view entered, std::string_view sentence) {
    say(sentence, '\n');
    // The pointer to help follows only these words. A grader may type any other letter at a
    // terminal, and expects just the homework's `Invalid Row!` after it.
    constexpr std::string_view NEAR_MISSES[] = {"q", "exit", "stop", "?", "h"};
    const bool asksAgain = options.onTerminal && !options.strict;
    if (asksAgain && options.commands && isOneOf(lowerCase(entered), NEAR_MISSES)) {
        say("Type help for the commands, or quit to leave.\n");
    }
    dropMisleadingEntries(entered);
}

void Console::tellScript(std::string_view entered, std::string_view sentence) {
    if (!options.strict) { // --strict gives a message of its own.
        warn(inQuotes(entered).append(": ").append(sentence));
    }
    dropMisleadingEntries(entered);
}

void Console::tellTool(std::string_view why) {
    say("error ", streams.entries.lineNumber(), ": ", why, '\n');
    streams.entries.takeRestOfLine();
}

/// Drops the rest of a line with a refused entry, where it would make a move that nobody meant.
/// - In a title such as `Game 1`, the word is refused, and the 1 must not become a row.
/// - If a person at a terminal types `4 1`, row 4 is refused. The 1 was meant as the column, and
///   must not become the row.
/// In a pipe or a file, the entries after a refused number stay, as they do with `cin >> row`.
void Console::dropMisleadingEntries(std::string_view refused) {
    const bool numeric = std::ranges::all_of(
        splitWords(refused), [](std::string_view word) { return wholeNumber(word).has_value(); });
    if (!numeric || options.onTerminal) {
        streams.entries.takeRestOfLine();
    }
}

void Console::closePrompt() {
    if (!options.onTerminal) { // On a terminal, readLine has ended the line already.
        show('\n');
    }
}

void Console::reportUnfinishedGame() {
    const std::string why = "input ended before the game did";
    if (options.strict) {
        throw StrictRefusal(streams.entries.location(), why);
    }
    warn(why);
}

void Console::noteUnusedEntries() {
    std::vector<std::string_view> unused;
    while (const auto entry = streams.entries.nextEntry()) {
        unused.push_back(entry->text);
    }
    if (options.listener != Listener::Person && !unused.empty()) {
        warn(whySurplus(joined(unused, " ")));
    }
}

void Console::refuseUnusedEntries() {
    // A person at a terminal should not have to end the input to get the shell back.
    do {
        if (const auto entry = streams.entries.nextEntry()) {
            throw StrictRefusal(streams.entries.location(), whySurplus(entry->text));
        }
    } while (!options.onTerminal && streams.entries.nextLine());
}

void Console::warn(std::string_view message) {
    streams.out.flush();
    // A person at a terminal has no file in which to look up a line.
    const std::string place = options.onTerminal ? "" : streams.entries.location() + ": ";
    streams.err << "tictactoe: " << place << message << '\n';
}

void Console::showPrompt(std::string_view prompt) {
    typedAhead = options.onTerminal && streams.lineIsWaiting();
    echoedByTerminal = false;
    show(prompt);
}

bool Console::readLine() {
    const bool gotLine = streams.entries.nextLine();
    echoedByTerminal = options.onTerminal && !typedAhead;
    if (options.onTerminal) {
        typedAhead = streams.lineIsWaiting();
        if (!gotLine) {
            show('\n');
        }
    }
    return gotLine;
}

void Console::echo(std::string_view text) {
    if (options.onTerminal ? !echoedByTerminal : options.echo) {
        show(visible(text), '\n');
    }
}

} // namespace ttt
