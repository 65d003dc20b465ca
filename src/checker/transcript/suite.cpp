#include "transcript/suite.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

bool sharesNoLine(std::string_view expected, std::string_view printed) {
    constexpr std::size_t TELLING = 4; // A shorter line could be there by chance.
    for (expected = expected.substr(0, 1 << 12); !expected.empty();) {
        if (const auto line = trimmed(takeLine(expected));
            line.size() >= TELLING && contains(printed, line)) {
            return false;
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
        names.push_back(wish);
        for (int number = 2; !taken.insert(names.back()).second; ++number) {
            names.back() = wish + '-' + std::to_string(number);
        }
        for (const char* extension : {".in", ".expected", ".actual"}) {
            folder.requireOurs(names.back() + extension);
        }
    }
    return names;
}

} // namespace

Suite::Suite(const std::vector<CaseFiles>& found, SuiteOptions chosen)
    : cases(found), options(std::move(chosen)) {
    if (options.saveFolder) {
        savedNames = reserveNames(cases, saved.emplace(*options.saveFolder));
    }
}

CaseOutcome Suite::replay(std::size_t index, const Supervisor& supervisor, const Program& program) {
    supervisor.checkForSignal();
    const CaseFiles& files = cases[index];
    const Case wanted = loadCase(files);
    options.vetCase(wanted);
    auto [problem, watched] = replayCase(supervisor, program, wanted, options.replay);
    if (saved) {
        save(savedNames[index], wanted, watched.run);
    }
    const bool undecided = problem && problem->cause == Cause::ValidatorFailed;
    CaseOutcome outcome{.problem = std::move(problem),
                        .lackedNumbers = options.replay.onlyNumbers && !hasNumbers(wanted)};
    if (options.update && !undecided && (files.answerIsMissing || outcome.problem)) {
        const Update plan = planUpdate(files, wanted, watched, options.replay);
        if (!plan.unkept) {
            const int status = watched.run.ending.code;
            const bool isNews = status != 0 && status != wanted.exitStatus;
            return {.rewritten = rewrite(plan.files),
                    .newStatus = isNews ? std::optional(status) : std::nullopt};
        }
        outcome.unkept = plan.unkept;
    }
    outcome.sharesNoLine =
        outcome.problem && sharesNoLine(wanted.out().pattern.text, watched.run.out);
    return outcome;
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

/// Writes all of the files or none, and says where they are.
std::vector<std::string> Suite::rewrite(const std::vector<StoredFile>& files) const {
    std::vector<std::string> names;
    for (const StoredFile& file : files) {
        const std::string real = fs::weakly_canonical(file.path);
        if (fs::is_symlink(file.path) && !holds(real)) {
            throw std::runtime_error("--update will not write through " + file.path +
                                     ", which is a link to " + real + ", outside the cases");
        }
        if (fs::exists(file.path)) {
            options.vetRewrite(file.path);
        }
        // A folder that is a link is part of the suite, but nobody should have to guess where it
        // leads.
        const bool throughLink = real != fs::absolute(file.path).lexically_normal();
        names.push_back(throughLink && !holds(real) ? real : file.path);
    }
    for (const StoredFile& file : files) {
        std::error_code reportedByTheWrite;
        fs::create_directories(fs::path(file.path).parent_path(), reportedByTheWrite);
        writeFile(file.path, file.bytes);
    }
    return names;
}

bool Suite::holds(const std::string& path) const {
    return std::ranges::any_of(options.roots, [&](const std::string& root) {
        return liesWithin(path, fs::is_directory(root) ? fs::path(root)
                                                       : fs::absolute(root).parent_path());
    });
}

} // namespace ttt
