#include "transcript/suite.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/unique_name.hpp"
#include "process/left_behind.hpp"
#include "transcript/compare/diff.hpp"
#include "transcript/replay.hpp"

#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// Blank lines aside.
bool sharesNoLine(const Case& wanted, const Run& run) {
    for (const Expectation& expectation : wanted.expectations) {
        const std::string* printed = printedFor(expectation, run);
        if (printed == nullptr) {
            continue;
        }
        std::set<std::string_view> lines;
        for (std::string_view rest = *printed; !rest.empty();) {
            lines.insert(trimmed(takeLine(rest)));
        }
        lines.erase("");
        for (std::string_view rest = expectation.pattern.text; !rest.empty();) {
            if (lines.contains(trimmed(takeLine(rest)))) {
                return false;
            }
        }
    }
    return true;
}

/// Gives each case a name of its own in the folder, and refuses now to replace another's file.
std::vector<std::string> reserveNames(const std::vector<CaseFiles>& cases,
                                      const SaveFolder& folder) {
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const CaseFiles& files : cases) {
        const std::string wish =
            fs::path(files.path.substr(files.rootSize)).relative_path().replace_extension();
        names.push_back(takeUniqueName(taken, wish, Numbering::AfterDash));
        for (const char* extension : {".in", ".expected", ".actual"}) {
            folder.requireOurs(names.back() + extension);
        }
    }
    return names;
}

} // namespace

Suite::Suite(const std::vector<CaseFiles>& found, const Author& tested, SuiteOptions chosen)
    : cases(found), author(tested), options(std::move(chosen)),
      replacer(options.roots, options.vetRewrite) {
    if (options.saveFolder) {
        savedNames = reserveNames(cases, saved.emplace(*options.saveFolder));
    }
}

CaseOutcome Suite::replay(std::size_t index) {
    author.supervisor.checkForSignal();
    const CaseFiles& files = cases[index];
    const Case wanted = loadCase(files);
    options.vetCase(wanted);
    // An update shows what it has changed, and not the diff of the failure.
    const auto judge = options.update ? judgeCase : replayCase;
    auto [problem, watched] = judge(author.supervisor, author.program, wanted, options.replay);
    if (saved) {
        save(savedNames[index], wanted, watched.run);
    }
    CaseOutcome outcome{.problem = std::move(problem),
                        .lackedNumbers = options.replay.onlyNumbers && !hasNumbers(wanted)};
    if (!outcome.problem && !files.answerIsMissing) {
        return outcome;
    }
    outcome.filesLeftBehind = filesLeftBehind(commandFor(wanted, author.program), watched.run);
    outcome.sharesNoLine =
        author.isOurEngine && !files.answerIsMissing && sharesNoLine(wanted, watched.run);
    if (!options.update || (outcome.problem && outcome.problem->cause == Cause::ValidatorFailed)) {
        return outcome;
    }
    if (outcome.sharesNoLine) {
        programSeemsForgotten = true;
        return refused(std::move(outcome), wanted, {Unkept::Reason::OtherProgram});
    }
    try {
        FirstLook look = lookAt(wanted, watched.run, author, options.replay);
        const std::scoped_lock lock(mutex);
        pending.emplace(index, Pending{std::move(outcome), std::move(look)});
        lastLook = std::time(nullptr);
        return {.awaitsUpdate = true};
    } catch (const NotKept& refusal) {
        return refused(std::move(outcome), wanted, refusal.unkept);
    }
}

CaseOutcome Suite::update(std::size_t index) {
    author.supervisor.checkForSignal();
    std::unique_lock lock(mutex);
    Pending waiting = std::move(pending.extract(index).mapped());
    lock.unlock();
    if (programSeemsForgotten && cases[index].answerIsMissing) {
        return {.unkept = Unkept{Unkept::Reason::OtherProgram}};
    }
    author.awaitSecondAfter(lastLook);
    const Case old = loadCase(cases[index]); // Inputs can be too large to hold them all.
    CaseOutcome outcome = std::move(waiting.outcome);
    try {
        const StoredCase stored = updated(old, waiting.look, author, options.replay);
        if (stored.files.empty()) { // It failed once, and has passed ever since.
            throw NotKept({Unkept::Reason::NotRepeated});
        }
        outcome.rewritten = write(old, stored);
        outcome.problem.reset();
    } catch (const NotKept& refusal) {
        return refused(std::move(outcome), old, refusal.unkept);
    }
    return outcome;
}

/// The case stays a failure, so its diff is shown after all, and needs the places of the entries.
CaseOutcome Suite::refused(CaseOutcome outcome, const Case& wanted, const Unkept& why) const {
    outcome.unkept = why;
    if (outcome.problem && outcome.problem->cause != Cause::CaseLoop) {
        Replayed again = replayCase(author.supervisor, author.program, wanted, options.replay);
        if (again.problem) {
            outcome.problem = std::move(again.problem);
        }
    }
    return outcome;
}

Rewritten Suite::write(const Case& old, const StoredCase& stored) {
    for (const StoredFile& file : stored.files) {
        if (old.isPair && isShared(file.path)) {
            throw std::runtime_error("--update will not rewrite " + file.path +
                                     ", which another case shares through a link; give each case "
                                     "a copy of its own");
        }
    }
    Rewritten rewritten{.files = replacer.replace(stored.files),
                        .linesWithNewWildcards = stored.linesWithNewWildcards};
    for (const StoredFile& file : stored.files) {
        rewritten.diff += diffOfFile(file.path, file.oldBytes, file.bytes);
    }
    if (const int status = stored.loaded.exitStatus; status != 0 && status != old.exitStatus) {
        rewritten.newStatus = status;
    }
    return rewritten;
}

/// To mend one case through such a file would break the other.
bool Suite::isShared(const std::string& path) {
    const std::scoped_lock lock(mutex);
    if (realPaths.empty()) {
        for (const CaseFiles& files : cases) {
            for (const std::string& part : pathsOf(files)) {
                realPaths.insert(fs::weakly_canonical(part));
            }
        }
    }
    const fs::path real = fs::weakly_canonical(path);
    return realPaths.count(real) > 1 || realPaths.count(real.parent_path()) > 1;
}

void Suite::save(const std::string& name, const Case& wanted, const Run& run) {
    saved->write(name + ".in", wanted.input);
    saved->write(name + ".expected", wanted.out().pattern.text);
    saved->write(name + ".actual", run.out);
    for (const Expectation& expectation : wanted.expectations) {
        if (expectation.stream != Stream::Written) {
            continue;
        }
        saved->write(name + ".expected.writes/" + expectation.file, expectation.pattern.text);
        if (const std::string* left = printedFor(expectation, run)) {
            saved->write(name + ".actual.writes/" + expectation.file, *left);
        } else {
            saved->remove(name + ".actual.writes/" + expectation.file);
        }
    }
}

} // namespace ttt
