#include "submission/languages/c_toolchain.hpp"

#include "base/text.hpp"
#include "submission/languages/c_headers.hpp"

namespace ttt {
namespace {

/// The functions that compat/support.h replaces. The last three are C++'s `random_device` and the
/// `now` of its two clocks.
constexpr const char* WRAPPED =
    "-Wl,--wrap=system,--wrap=fflush,--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv,"
    "--wrap=_ZNSt6chrono3_V212system_clock3nowEv,--wrap=_ZNSt6chrono3_V212steady_clock3nowEv";

/// Makes the linker print each file that it takes. Given twice, it names members of libraries too.
constexpr const char* TRACE_INPUTS = "-Wl,-t,-t";

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// As in "23", for the newest C++ that this version of GCC has.
std::string newestStandard(int version) {
    if (version < 11) {
        return "2a";
    }
    return version < 14 ? "23" : "26";
}

/// Takes `-lm`, `-l m` and `libm.a` out of a command, so that they can follow the sources. A linker
/// looks in a library only for what came before it. Test: libraries_follow_the_sources.
Words takeLibraries(Words& command) {
    Words libraries;
    Words rest = {command.front()};
    for (std::size_t at = 1; at < command.size(); ++at) {
        const std::string& word = command[at];
        if (word == "-l" && at + 1 < command.size()) {
            libraries.push_back(word);
            libraries.push_back(command[++at]);
        } else if (word.starts_with("-l") || word.ends_with(".a")) {
            libraries.push_back(word);
        } else {
            rest.push_back(word);
        }
    }
    command = std::move(rest);
    return libraries;
}

} // namespace

CToolchain::CToolchain(BuildFolder& place) : folder(place) {
    const Words& teachers = folder.options().compileCommand;
    compiler = teachers.empty() ? usualCompiler() : folder.need(teachers, "");
    libraries = takeLibraries(compiler);
}

Words CToolchain::usualCompiler() {
    // -O0, because a function that lacks a `return` plays differently when optimised.
    Words command = folder.need({"g++"}, "g++") +
                    Words{"-O0", "-w", "-fmax-errors=5", "-fdiagnostics-color=never", "-pthread"};
    // The rest make every host build alike. Test: the_compilers_own_defaults_change_no_mark.
    // On ARM a plain `char` is unsigned, so `char winner = -1;` would never equal -1.
    command.emplace_back("-fsigned-char");
    // From GCC 15, -O0 makes `line[2]` abort if the line is shorter, though the value goes unused.
    command.emplace_back("-D_GLIBCXX_NO_ASSERTIONS");
    // Ubuntu's GCC aborts a program that writes just past a local array, and Debian's does not.
    command.emplace_back("-fno-stack-protector");
    if (gccVersion() >= 13) { // From this version, such a function crashes unless told not to.
        command.emplace_back("-fno-unreachable-traps");
    }
    // Not -I, so that a student's time.h cannot hide the system's.
    command.push_back("-idirafter" + folder.seen(COMPAT_FOLDER));
    return command;
}

int CToolchain::gccVersion() {
    const std::string said = folder.answerOf({folder.need({"g++"}, "g++").front(), "-dumpversion"});
    const auto major = wholeNumber(said.substr(0, said.find('.')));
    if (!major) {
        throw std::runtime_error("g++ does not run: " + said);
    }
    return *major;
}

std::string CToolchain::withNewest(std::string_view text) {
    if (!contains(text, "NEWEST")) {
        return std::string(text);
    }
    return replaced(text, "NEWEST", newestStandard(gccVersion()));
}

/// For the tools whose failure says nothing about the source, and so is thrown.
std::string CToolchain::outputOf(const Words& command) {
    const Run run = folder.run(command);
    if (!succeeded(run)) {
        throw std::runtime_error(command.front() + " failed: " + folder.tidied(run.err));
    }
    return run.out;
}

Run CToolchain::compileAndLink(const Words& sources, const std::string& executable) {
    Words command = compiler;
    for (const std::string& source : sources) {
        command.push_back("./" + source);
    }
    return folder.run(command + libraries +
                      Words{"-I" + folder.seen(COMPAT_FOLDER), "-o", executable});
}

Run CToolchain::compile(const std::string& source, const std::string& object,
                        const CAttempt& attempt) {
    std::string flags;
    std::string lastFlag;
    if (attempt.reading == CAttempt::Reading::LeftToCompiler) {
        lastFlag = "-I" + folder.seen(COMPAT_FOLDER);
    } else if (attempt.readsAsC(source)) {
        flags = attempt.cFlags;
        lastFlag = "-xc";
    } else {
        flags = withNewest(attempt.cppFlags);
        lastFlag = "-xc++";
    }
    const auto words = splitWords(flags);
    return folder.run(compiler + Words(words.begin(), words.end()) +
                      Words{lastFlag, "-c", "./" + source, "-o", object});
}

Run CToolchain::link(const Link& wanted) {
    Words command = compiler + Words{wanted.mainObject};
    if (!wanted.helperObjects.empty()) {
        // A linker takes every object that it is given, but from a library only what it needs.
        const std::string library = wanted.executable + ".a";
        outputOf(folder.need({"ar"}, "binutils") + Words{"qcs", library} + wanted.helperObjects);
        command.push_back(library);
    }
    command = command + libraries;
    if (wanted.allowsDuplicates) {
        command.emplace_back("-Wl,-z,muldefs");
    }
    if (wanted.addsSupport) {
        command = command + Words{WRAPPED, "-xc", folder.seen(COMPAT_FOLDER) + "/support.h"};
    }
    return folder.run(command + Words{TRACE_INPUTS, "-o", wanted.executable});
}

bool CToolchain::wasLinkedIn(const std::string& object, const Run& linking) {
    return contains(linking.out, object.substr(object.rfind('/') + 1));
}

std::set<std::string> CToolchain::functionsIn(const std::string& object) {
    const std::string listing =
        outputOf(folder.need({"nm"}, "binutils") +
                 Words{"--defined-only", "--extern-only", "--portability", object});
    std::set<std::string> functions;
    for (const std::string_view line : splitLines(listing)) {
        // As in "main T 0 1b", where the T means code.
        if (const std::size_t kind = line.find(" T "); kind != std::string_view::npos) {
            functions.emplace(line.substr(0, kind));
        }
    }
    return functions;
}

} // namespace ttt
