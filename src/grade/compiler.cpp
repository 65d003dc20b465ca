#include "grade/compiler.hpp"

#include "grade/staging.hpp"
#include "io/file.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

#include <fstream>
#include <regex>

namespace ttt {
namespace {

using Words = std::vector<std::string>;

constexpr Limits COMPILER_LIMITS{std::chrono::seconds(60), 512 << 20, 2048};
constexpr std::size_t COMPILER_SCRATCH_MEBIBYTES = 256;

/// Builds in the scratch folder, where the size is capped, and streams the program out. All else is
/// passed as arguments, so no file name is ever read by the shell.
constexpr const char* SCRIPT =
    R"(out=$PWD/program && cd "$0" && TMPDIR=${out%/*} "$@" -o "$out" >&2 && cat "$out")";

/// See compat/support.h.
constexpr const char* WRAPPED =
    "-Wl,--wrap=system,--wrap=fflush,--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv";

struct BuildAttempt {
    bool asC;
    Words flags;
    std::string note;
};

std::vector<BuildAttempt> attemptsFor(const Words& units) {
    const std::string prelude = std::string(COMPAT_FOLDER) + "/prelude.h";
    const std::string forgiven = "forgiven: standard headers left out, or Visual Studio's dialect";
    std::vector<BuildAttempt> attempts;
    if (std::ranges::all_of(
            units, [](const std::string& name) { return lowerCase(name).ends_with(".c"); })) {
        attempts = {
            {true, {"-std=gnu11", "-fcommon"}, ""},
            {true, {"-std=gnu11", "-fcommon", "-fpermissive", "-include", prelude}, forgiven}};
    }
    attempts.insert(
        attempts.end(),
        {{false, {"-std=gnu++17"}, ""},
         {false, {"-std=gnu++17", "-fpermissive", "-include", prelude, "-Wl,-z,muldefs"}, forgiven},
         {false, {"-std=gnu++20", "-fpermissive", "-include", prelude}, "built as C++20"},
         // Newer standards take names such as `size` and `byte` from `using namespace std`.
         {false, {"-std=gnu++11", "-fpermissive"}, "built as C++11"}});
    return attempts;
}

Words commandFor(Words command, const Staged& staged) {
    for (const std::string& unit : staged.units) {
        command.push_back("./" + unit);
    }
    command.push_back("-I" + std::string(COMPAT_FOLDER));
    return command;
}

Words commandFor(const BuildAttempt& attempt, Words command, const Staged& staged) {
    const std::string compat(COMPAT_FOLDER);
    command.insert(command.end(), attempt.flags.begin(), attempt.flags.end());
    // -idirafter outranks -I for the same folder, so a student's time.h cannot hide the system's.
    command.insert(command.end(), {"-pthread", WRAPPED, "-idirafter" + compat,
                                   attempt.asC ? "-xc" : "-xc++", compat + "/support.h"});
    return commandFor(std::move(command), staged);
}

void writeExecutable(const std::string& path, const std::string& bytes) {
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write to " + path);
    }
    makeExecutable(path);
}

std::string firstErrors(const std::string& diagnostics) {
    constexpr std::size_t SHOWN_LINES = 12;
    std::string shown;
    std::size_t count = 0;
    // The linker names temporary files, which differ from run to run.
    const std::regex temporary(R"(/\S*/cc\w{6}\.o)");
    for (const std::string_view whole : splitLines(diagnostics)) {
        const std::string line = std::regex_replace(shortened(whole, 400), temporary, "OBJECT");
        shown += shortened(line.substr(line.starts_with("./") ? 2 : 0), 200) + '\n';
        if (++count == SHOWN_LINES) {
            break;
        }
    }
    return shown;
}

Check failure(const Run& run, const Staged& staged) {
    Check check{"compiles", Status::Fail, "the source does not compile"};
    check.output = firstErrors(run.err);
    if (run.ending.kind == Ending::Kind::TimedOut) {
        check.status = Status::Unknown;
        check.message = "the compiler took over 60 s; build it yourself and grade the executable";
    } else if (!run.ending.exited()) {
        check.status = Status::Unknown;
        check.message = "the compiler ran out of memory or space";
    } else if (staged.usesWindowsHeaders &&
               (contains(run.err, "not declared") || contains(run.err, "undeclared") ||
                contains(run.err, "undefined reference"))) {
        check.status = Status::Unknown;
        check.message = "it does not build here, and may need more of Windows than the stand-ins "
                        "give; --compile names another compiler";
    } else if (!staged.hasMain && contains(run.err, "main")) {
        check.message = "there is no main function; if a folder is one submission, pass --single";
    }
    return check;
}

} // namespace

Compiler::Compiler(const Supervisor& owner, const Sandbox* confinement, Words command,
                   std::optional<User> guest)
    : supervisor(owner), user(guest), sandbox(confinement), staging(owner) {
    const bool replaced = !command.empty();
    Words words = replaced ? std::move(command) : Words{"g++"};
    const Program compiler = sandbox != nullptr ? resolveForSandbox(words) : resolveProgram(words);
    if (sandbox != nullptr) {
        shares = sharesFor(compiler, staging.path());
    }
    if (replaced) {
        custom = compiler.words;
        return;
    }
    // -O0, because a function that lacks a return plays differently when optimised. From GCC 13 it
    // also traps unless told not to.
    usual = {compiler.words.front(), "-O0", "-w", "-fmax-errors=5", "-fdiagnostics-color=never"};
    const Program trial{{usual.front(), "-fno-unreachable-traps", "-E", "-xc", "/dev/null"}};
    if (runOnPipes(supervisor, trial, "", COMPILER_LIMITS).ending.code == 0) {
        usual.emplace_back("-fno-unreachable-traps");
    }
}

Build Compiler::build(const HandIn& handIn, const std::string& folder) const {
    const std::string sources = folder + "/sources";
    makeReadableByAll(folder);
    const Staged staged = stage(handIn, sources);
    if (!staged.problem.empty()) {
        return {{"compiles", Status::Unknown, staged.problem}};
    }
    std::optional<Run> failed;
    std::size_t tries = 0;
    for (const BuildAttempt& attempt :
         custom.empty() ? attemptsFor(staged.units) : std::vector<BuildAttempt>(1)) {
        Run result =
            run(custom.empty() ? commandFor(attempt, usual, staged) : commandFor(custom, staged),
                sources);
        if (result.ending.exited() && result.ending.code == 0 && !result.out.empty()) {
            Build built{{"compiles", Status::Pass}, staged.notes, folder + "/program"};
            if (!attempt.note.empty()) {
                built.notes.push_back(attempt.note);
            }
            writeExecutable(built.executable, result.out);
            return built;
        }
        // The second attempt's errors are the ones that forgiveness did not cure.
        const bool hopeless = !result.ending.exited() || contains(result.err, "fatal error");
        if (++tries <= 2) {
            failed = std::move(result);
        }
        if (hopeless) {
            break;
        }
    }
    return {failure(failed.value_or(Run{}), staged), staged.notes};
}

Run Compiler::run(const Words& command, const std::string& folder) const {
    Program program{{"/bin/sh", "-c", SCRIPT, folder}};
    program.words.insert(program.words.end(), command.begin(), command.end());
    if (sandbox != nullptr) {
        std::vector<Share> visible = shares;
        visible.push_back({folder, "/submission"});
        program.words[3] = visible.back().to;
        program.room = sandbox->room(visible, COMPILER_SCRATCH_MEBIBYTES);
    } else {
        program.user = user;
    }
    return runOnPipes(supervisor, program, "", COMPILER_LIMITS);
}

} // namespace ttt
