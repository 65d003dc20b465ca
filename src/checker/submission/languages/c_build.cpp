// C and C++: built plainly first, then with more and more forgiveness.
#include "base/text.hpp"
#include "submission/languages/c_headers.hpp"
#include "submission/languages/source_text.hpp"
#include "submission/languages/tool_output.hpp"

namespace ttt {
namespace {

/// See compat/support.h.
constexpr const char* WRAPPED =
    "-Wl,--wrap=system,--wrap=fflush,--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv,"
    "--wrap=_ZNSt6chrono3_V212system_clock3nowEv,--wrap=_ZNSt6chrono3_V212steady_clock3nowEv";

struct Attempt {
    std::string_view cFlags; ///< Empty if a `.c` file is to be read as C++.
    std::string_view cppFlags;
    std::optional<Note::Kind> note;
    bool explains; ///< Its errors are the ones that forgiveness did not cure.
    std::string_view standard;

    /// That costs several plain builds.
    bool readsWholeLibrary() const { return contains(cppFlags, "bits/stdc++.h"); }
};

constexpr const char* LENIENT_C =
    "-std=gnu11 -fcommon -fpermissive -fgnu89-inline -include prelude.h";
constexpr Attempt ATTEMPTS[] = {
    {"-std=gnu11 -fcommon", "-std=gnu++17", std::nullopt, true},
    {LENIENT_C, "-std=gnu++17 -fpermissive -include prelude.h", Note::Kind::HeadersLeftOut, true},
    {"", "-std=gnu++17 -fpermissive -include prelude.h -include bits/stdc++.h",
     Note::Kind::HeadersLeftOut, true},
    {"", "-std=gnu++NEWEST -fpermissive -include prelude.h -include bits/stdc++.h",
     Note::Kind::BuiltToStandard, false, "C++NEWEST"},
    // Newer standards take names such as `size` and `byte` from `using namespace std`.
    {"", "-std=gnu++11 -fpermissive", Note::Kind::BuiltToStandard, false, "C++11"},
};

constexpr Attempt UNTOUCHED{"-std=gnu11 -fcommon", "-std=gnu++17", std::nullopt, true};

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool succeeded(const Run& run) {
    return run.ending.exited() && run.ending.code == 0;
}

bool isC(const std::string& name) {
    return name.ends_with(".c") || name.ends_with(".C");
}

int gccVersion(BuildFolder& folder) {
    const std::string said = folder.answerOf({folder.need({"g++"}, "g++").front(), "-dumpversion"});
    const auto major = wholeNumber(said.substr(0, said.find('.')));
    if (!major) {
        throw std::runtime_error("g++ does not run: " + said);
    }
    return *major;
}

/// As in "23", for the newest C++ that this version has.
std::string newestStandard(int version) {
    if (version < 11) {
        return "2a";
    }
    return version < 14 ? "23" : "26";
}

/// Takes them out of a compiler's command, since a linker looks in them only for what came before.
Words takeLibraries(Words& command) {
    Words libraries;
    for (auto word = command.begin() + 1; word != command.end();) {
        const std::ptrdiff_t count = *word == "-l" && word + 1 != command.end() ? 2 : 1;
        if (word->starts_with("-l") || word->ends_with(".a")) {
            libraries.insert(libraries.end(), word, word + count);
            word = command.erase(word, word + count);
        } else {
            ++word;
        }
    }
    return libraries;
}

bool mentionsMain(const std::string& name, std::string_view text) {
    return languageOf(name) != nullptr && isOneOf("main", lexemesOf(codeOf(text)));
}

struct Unit {
    std::string name;
    std::string object;
    bool compiled = false;
    std::set<std::string> functions; ///< Those that it defines for others.
    bool hasMain = false;
    bool hopeless = false;
    bool hasSlip = false;
    MaybeProblem failure;
    std::vector<Build> built;
};

class CBuilder {
public:
    CBuilder(BuildFolder& place, Sources& given)
        : folder(place), sources(given), headers(prepareSources(place, given)),
          teachersMain(given.preferStarter(mentionsMain)) {
        const Words& custom = folder.options().compileCommand;
        compiler = custom.empty() ? usualCompiler() : folder.need(custom, "");
        libraries = takeLibraries(compiler);
        for (const auto& [name, text] : sources.texts) {
            const bool included = std::ranges::count(headers.included, name,
                                                     [](auto& entry) { return entry.second; }) > 0;
            if (languageOf(name) != nullptr && (!included || sources.programs.contains(name))) {
                units.push_back({name, outPath("unit-" + std::to_string(units.size()) + ".o")});
            }
        }
    }

    std::vector<Build> run() {
        if (!folder.options().compileCommand.empty()) {
            if (!buildAtOnce()) {
                tryToBuild({"", "", std::nullopt, true});
            }
        } else if (sources.untouched) {
            tryToBuild(UNTOUCHED);
        } else {
            for (const Attempt& attempt : ATTEMPTS) {
                if ((!attempt.readsWholeLibrary() || libraryMayHelp()) && tryToBuild(attempt)) {
                    break;
                }
            }
        }
        return results();
    }

private:
    /// What was built from the changed sources must stay.
    std::string outPath(const std::string& name) const {
        return folder.seen((sources.untouched ? "out/untouched-" : "out/") + name);
    }

    /// -O0, because a function that lacks a return plays differently when optimised. From GCC 13 it
    /// also traps unless told not to.
    Words usualCompiler() {
        const Words plain =
            folder.need({"g++"}, "g++") +
            Words{"-O0", "-w", "-fmax-errors=5", "-fdiagnostics-color=never", "-pthread"};
        const bool traps = gccVersion(folder) >= 13;
        // -idirafter, so that a student's time.h cannot hide the system's.
        return plain + Words(traps ? 1 : 0, "-fno-unreachable-traps") +
               Words{"-idirafter" + folder.seen(COMPAT_FOLDER)};
    }

    std::string withNewest(std::string_view text) const {
        return contains(text, "NEWEST")
                   ? replaced(text, "NEWEST", newestStandard(gccVersion(folder)))
                   : std::string(text);
    }

    /// For the tools whose failure says nothing about the source.
    std::string outputOf(const Words& command) {
        const Run run = folder.run(command);
        if (!succeeded(run)) {
            throw std::runtime_error(command.front() + " failed: " + folder.tidied(run.err));
        }
        return run.out;
    }

    /// A teacher's own command is first given all the sources, as if it were no compiler that we
    /// know.
    bool buildAtOnce() {
        Words names;
        for (const Unit& unit : units) {
            names.push_back("./" + unit.name);
        }
        const Run run =
            folder.run(compiler + names + libraries +
                       Words{"-I" + folder.seen(COMPAT_FOLDER), "-o", outPath("program")});
        if (succeeded(run) && !units.empty()) {
            units.front().built.push_back(
                {units.front().name, std::nullopt, {{outPath("program")}}, {}, filesOf(units)});
        } else if (units.size() == 1) {
            units.front().failure = toolFailure(folder, run);
        }
        return succeeded(run) || units.size() == 1;
    }

    /// Reading C as C++ may also mend a link, so C that compiles is no reason to stop.
    bool libraryMayHelp() {
        return std::ranges::any_of(units, [&](const Unit& unit) {
            return unit.compiled ? isC(unit.name) : !unit.hopeless && !unit.hasSlip;
        });
    }

    /// True if there is nothing left that another attempt could mend.
    bool tryToBuild(const Attempt& attempt) {
        bool settled = true;
        for (Unit& unit : units) {
            if (unit.built.empty() && !unit.hopeless) {
                compile(unit, attempt);
                settled &= unit.compiled || unit.hopeless;
            }
        }
        for (Unit& unit : units) {
            if (unit.compiled && unit.hasMain && unit.built.empty() &&
                sources.mayBeProgram(unit.name)) {
                for (const Unit& rival : link(unit, attempt, "")) {
                    link(unit, attempt, rival.name);
                }
                settled &= !unit.built.empty();
            }
        }
        return settled;
    }

    void compile(Unit& unit, const Attempt& attempt) {
        const bool asC = isC(unit.name) && !attempt.cFlags.empty();
        const std::string allFlags = withNewest(asC ? attempt.cFlags : attempt.cppFlags);
        const auto flags = splitWords(allFlags);
        const Words language = attempt.cppFlags.empty() ? Words{"-I" + folder.seen(COMPAT_FOLDER)}
                                                        : Words{asC ? "-xc" : "-xc++"};
        const Run run = folder.run(compiler + Words(flags.begin(), flags.end()) + language +
                                   Words{"-c", "./" + unit.name, "-o", unit.object});
        unit.compiled = succeeded(run);
        if (unit.compiled) {
            const Words symbols =
                folder.need({"nm"}, "binutils") +
                Words{"--defined-only", "--extern-only", "--portability", unit.object};
            const std::string listing = outputOf(symbols);
            for (const std::string_view line : splitLines(listing)) {
                if (const std::size_t kind = line.find(" T "); kind != std::string_view::npos) {
                    unit.functions.emplace(line.substr(0, kind));
                }
            }
            unit.hasMain = unit.functions.contains("main");
            unit.failure = unit.hasMain ? unit.failure : std::nullopt;
            return;
        }
        // A C++ header is missing for C, and may be there for C++.
        const ToolFailure failure = readFailure(run.err, run.ending);
        unit.hopeless = !run.ending.exited() || (!asC && failure.cause == Cause::MissingHeader);
        unit.hasSlip = failure.isSlip;
        recordFailure(unit, run, attempt);
    }

    void recordFailure(Unit& unit, const Run& run, const Attempt& attempt) const {
        const bool wrongLanguage = isC(unit.name) && attempt.cFlags.empty();
        if (!unit.failure ||
            (attempt.explains && (!wrongLanguage || unit.failure->cause == Cause::MissingHeader))) {
            unit.failure = toolFailure(folder, run);
        }
    }

    /// The other units are offered as a library, so that only those that it needs are linked.
    /// Returns those that were left out and define the same things as one that was not.
    std::vector<Unit> link(Unit& main, const Attempt& attempt, const std::string& preferred) {
        const std::string executable = main.object + std::to_string(++links) + ".run";
        Words library;
        std::vector<Unit> others = units;
        std::erase_if(others, [&](const Unit& unit) {
            const bool standsAside = teachersMain && !sources.programs.contains(unit.name);
            return !unit.compiled || (unit.hasMain && !standsAside);
        });
        std::ranges::stable_partition(others,
                                      [&](const Unit& unit) { return unit.name == preferred; });
        if (!others.empty()) {
            library = {executable + ".a"};
            Words command = folder.need({"ar"}, "binutils") + Words{"qcs"} + library;
            std::ranges::transform(others, std::back_inserter(command), &Unit::object);
            outputOf(command);
        }
        const Words support =
            attempt.cppFlags.empty() || sources.untouched
                ? Words()
                : Words{WRAPPED, "-xc", folder.seen(COMPAT_FOLDER) + "/support.h"};
        const bool forgiving = attempt.note.has_value();
        const bool twoMains = std::ranges::any_of(others, &Unit::hasMain);
        const Words lenient(forgiving || twoMains ? 1 : 0, "-Wl,-z,muldefs");
        Run run = folder.run(compiler + Words{main.object} + library + libraries + lenient +
                             support + Words{"-Wl,-t,-t", "-o", executable});
        if (!succeeded(run)) {
            for (const Unit& unit : units) {
                run.err = replaced(run.err, unit.object, unit.name);
            }
            sources.wasChanged |= !support.empty();
            recordFailure(main, run, attempt);
            return {};
        }
        const auto unused = std::ranges::stable_partition(others, [&](const Unit& unit) {
            return contains(run.out, unit.object.substr(unit.object.rfind('/') + 1));
        });
        std::vector<Unit> rivals(unused.begin(), unused.end());
        others.erase(unused.begin(), unused.end());
        std::erase_if(rivals, [&](const Unit& unit) {
            return std::ranges::none_of(others, [&](const Unit& used) {
                return std::ranges::find_first_of(used.functions, unit.functions) !=
                       used.functions.end();
            });
        });
        others.push_back(main);
        const bool cAsCpp = isC(main.name) && attempt.cFlags.empty() && !attempt.cppFlags.empty();
        Notes notes;
        if (cAsCpp) {
            notes.push_back({Note::Kind::NotReallyC, {main.name}});
        } else if (attempt.note) {
            notes.push_back({*attempt.note, {withNewest(attempt.standard)}});
        }
        main.built.push_back(
            {main.name, std::nullopt, {{executable}}, notes, filesOf(others), preferred});
        return rivals;
    }

    Words filesOf(const std::vector<Unit>& linked) const {
        Words files;
        std::ranges::transform(linked, std::back_inserter(files), &Unit::name);
        for (std::size_t next = 0; next < files.size(); ++next) {
            for (auto [at, end] = headers.included.equal_range(files[next]); at != end; ++at) {
                if (!isOneOf(at->second, files)) {
                    files.push_back(at->second);
                }
            }
        }
        return files;
    }

    std::vector<Build> results() const {
        const auto brokenHelper = std::ranges::find_if(
            units, [](const Unit& unit) { return unit.failure && !unit.compiled; });
        std::vector<Build> builds;
        for (const Unit& unit : units) {
            // Of a file that does not compile, the toolchain cannot say whether it has a main.
            const bool meantAsProgram =
                unit.hasMain || mentionsMain(unit.name, sources.texts.at(unit.name));
            if (!unit.built.empty()) {
                builds.insert(builds.end(), unit.built.begin(), unit.built.end());
            } else if (unit.failure && meantAsProgram && sources.mayBeProgram(unit.name)) {
                const Unit& cause =
                    unit.compiled && brokenHelper != units.end() ? *brokenHelper : unit;
                builds.push_back({unit.name, cause.failure});
            }
        }
        if (builds.empty()) {
            builds.push_back({"", brokenHelper != units.end() ? *brokenHelper->failure
                                                              : Problem{Cause::NoMain}});
        }
        return builds;
    }

    BuildFolder& folder;
    Sources& sources;
    Headers headers;
    bool
        teachersMain; ///< A student's file may then have a main of its own, left over from testing.
    Words compiler;
    Words libraries;
    std::vector<Unit> units;
    int links = 0;
};

std::string_view recogniseC(std::string_view text) {
    const Words headers = includesOf(text);
    const bool onlyC =
        std::ranges::all_of(headers, [](const std::string& name) { return name.ends_with(".h"); });
    if (headers.empty() || !contains(text, "main")) {
        return "";
    }
    return onlyC ? ".c" : ".cpp";
}

Words includedStems(std::string_view text) {
    Words stems = includesOf(text);
    for (std::string& stem : stems) {
        stem = stem.substr(0, stem.find_first_of("./"));
    }
    return stems;
}

const Canary& canaryForC(const Sources& sources) {
    static constexpr Canary IN_C{
        "C", "g++", "canary.c",
        "#include <stdio.h>\nint main(void) { return getchar() != '1' || puts(\"ready\") < 0; }\n",
        "g++"};
    static constexpr Canary IN_CPP{"C++", "g++", "canary.cpp",
                                   "#include <iostream>\nint main() { int n = 0; std::cin >> n; "
                                   "std::cout << \"ready\\n\"; return n - 1; }\n",
                                   "g++"};
    const bool anyCpp = std::ranges::any_of(sources.texts, [](const auto& text) {
        return languageOf(text.first) != nullptr && !isC(text.first);
    });
    return anyCpp ? IN_CPP : IN_C;
}

} // namespace

const Language C_FAMILY{
    ".c .cpp .cc .cxx .c++",
    ".h .hpp .hh .hxx .inl .ipp .tpp",
    recogniseC,
    includedStems,
    [](BuildFolder& folder, Sources& sources) { return CBuilder(folder, sources).run(); },
    canaryForC};

} // namespace ttt
