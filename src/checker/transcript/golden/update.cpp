#include "transcript/golden/update.hpp"

#include "base/text.hpp"
#include "transcript/compare/align.hpp"
#include "transcript/compare/paste.hpp"
#include "transcript/replay.hpp"
#include "transcript/typists.hpp"

namespace ttt {
namespace {

bool holdsItsEntries(const Case& wanted) {
    return !wanted.input.empty() && (wanted.placesItsEntries() || wanted.out().isScreen);
}

bool hasWildcards(const Case& wanted) {
    return std::ranges::any_of(wanted.expectations, [](const Expectation& expectation) {
        return !expectation.pattern.wildcards.empty();
    });
}

/// A new prompt takes the entry of the next one, and so on to the last, which gets none. A program
/// that survives the end of its input would then leave a case such as `City: {40}`, `Age: `.
/// A case that already ended at that prompt, as a menu's may, means to run out there.
bool runsOutOfEntries(const Case& old, const TerminalRun& dialogue) {
    const Pattern& screen = old.out().pattern;
    const std::optional<std::string> unanswered = dialogue.unanswered();
    if (!unanswered || screen.entries.empty()) {
        return false;
    }
    const std::string_view prompt =
        std::string_view(*unanswered).substr(unanswered->rfind('\n') + 1);
    const std::string_view text = screen.text;
    const std::size_t lastEntry = screen.entries.back().offset;
    return text.substr(0, lastEntry).ends_with(prompt) && !contains(text.substr(lastEntry), prompt);
}

class Updater {
public:
    Updater(const Case& failing, const FirstLook& look, const Author& by, const ReplayOptions& how)
        : old(failing), first(look), author(by), chosen(how), options(optionsFor(old, how)),
          command(commandFor(old, author.program)) {}

    /// Only a run in lock-step shows where the entries belong, so the text comes from there too.
    /// If the case then fails on pipes, the program behaves otherwise on a terminal.
    StoredCase result() const {
        if (first.dialogue) {
            try {
                return fromLockStep();
            } catch (const NotKept&) {
                if (options.terminal) {
                    throw;
                }
            }
        }
        return fromPipes();
    }

private:
    using Runner = std::function<WatchedRun()>;

    Quirk quirkOfDialogue() const {
        return first.piped ? first.dialogue->quirkAgainst(first.piped->out, first.piped->err)
                           : first.dialogue->quirkAgainst(old);
    }

    StoredCase fromLockStep() const {
        const Quirk quirk = quirkOfDialogue();
        const WatchedRun source = first.dialogue->without(quirk);
        requireSound(old, source.run, options.limits);
        const Typist typist =
            old.terminal ? patientTypist(withAllEntries(first.dialogue->lateReplies()), options)
                         : typistFor(old, options);
        const auto runAgain = [&] {
            return runInLockStep(author.supervisor, command, options.limits, typist).without(quirk);
        };
        const bool runsDiffer =
            first.piped && (first.piped->out != source.run.out ||
                            (old.err() != nullptr && first.piped->err != source.run.err));
        return settled(source, runAgain, runsDiffer);
    }

    /// The first run may have ended before it read them all, and another may not.
    Pattern withAllEntries(Pattern typed) const {
        const std::vector<Typed>& all = old.out().pattern.entries;
        for (std::size_t index = typed.entries.size(); index < all.size(); ++index) {
            typed.entries.push_back({typed.text.size(), all[index].text});
        }
        return typed;
    }

    StoredCase fromPipes() const {
        const auto runAgain = [&] {
            return withGuessedPlaces(
                runOnPipes(author.supervisor, command, old.input, options.limits));
        };
        return settled(withGuessedPlaces(*first.piped), runAgain, false);
    }

    WatchedRun withGuessedPlaces(Run run) const {
        if (!holdsItsEntries(old)) {
            return {std::move(run)};
        }
        Pattern known = old.out().pattern;
        if (first.dialogue->ending().exited()) {
            known = screenIn(old, first.dialogue->without(quirkOfDialogue()));
        } else if (old.out().isScreen) {
            known = interpretScreen(known.text, old.input, run.out);
        }
        Waits waits = guessedWaits(known, run.out);
        return {std::move(run), std::move(waits)};
    }

    /// One run and its replay are enough, unless there is a sign that the output varies.
    StoredCase settled(WatchedRun source, const Runner& runAgain, bool runsDiffer) const {
        std::vector<WatchedRun> runs = {std::move(source)};
        if (!runsDiffer && !hasWildcards(old)) {
            try {
                return provenFrom(runs);
            } catch (const NotKept& refusal) {
                if (refusal.unkept.reason != Unkept::Reason::NotRepeated) {
                    throw;
                }
            }
        }
        for (int count = 0; count < EXTRA_RUNS; ++count) {
            runs.push_back(runAgain());
            requireSoundAgain(old, runs.back().run, options.limits);
        }
        return provenFrom(runs);
    }

    StoredCase provenFrom(const std::vector<WatchedRun>& runs) const {
        StoredCase stored = storedOver(old, draftFrom(old, runs, chosen));
        author.requireReplay(stored, runs.front(), chosen);
        return stored;
    }

    const Case& old;
    const FirstLook& first;
    const Author& author;
    const ReplayOptions& chosen;
    ReplayOptions options; ///< With what the old case asks for.
    Program command;
};

} // namespace

FirstLook lookAt(const Case& old, const Run& failed, const Author& author,
                 const ReplayOptions& chosen) {
    const ReplayOptions options = optionsFor(old, chosen);
    const Program command = commandFor(old, author.program);
    requireSound(old, failed, options.limits);
    FirstLook first;
    if (!old.terminal) {
        const bool wasOnPipes = !options.terminal && !old.out().isScreen;
        first.piped =
            wasOnPipes ? failed : runOnPipes(author.supervisor, command, old.input, options.limits);
    }
    if (!options.terminal) {
        requireSound(old, *first.piped, options.limits);
    }
    if (options.terminal || holdsItsEntries(old)) {
        first.dialogue =
            runInLockStep(author.supervisor, command, options.limits, typistFor(old, options));
        if (runsOutOfEntries(old, *first.dialogue)) {
            throw NotKept({Unkept::Reason::EntryMissing});
        }
    }
    return first;
}

StoredCase updated(const Case& old, const FirstLook& first, const Author& author,
                   const ReplayOptions& chosen) {
    return Updater(old, first, author, chosen).result();
}

} // namespace ttt
