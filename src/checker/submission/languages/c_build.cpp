#include "submission/languages/c_build.hpp"

#include "base/text.hpp"
#include "submission/languages/c_headers.hpp"
#include "submission/languages/c_toolchain.hpp"
#include "submission/languages/tool_output.hpp"

namespace ttt {
namespace {

/// A source that is compiled alone, and what the attempts have shown of it. One without a `main` is
/// called a helper.
struct Unit {
    std::string name;
    std::string object;
    bool compiled = false;           ///< In its latest attempt.
    std::set<std::string> functions; ///< Those that it defines for others.
    bool hopeless = false;           ///< No further attempt can mend it.
    bool hasSlip = false;            ///< It lacks a semicolon or a brace.
    MaybeProblem failure;            ///< What the student is shown, if no attempt works.
    std::vector<Build> built;        ///< The programs whose `main` it has.

    bool hasMain() const { return functions.contains("main"); }
    bool isBroken() const { return failure && !compiled; }
};

using Units = std::vector<const Unit*>;

/// A compiler that was killed would be killed again, and no flag brings a header such as
/// <ncurses.h>. But <cstdio> is missing only as long as the file is read as C.
/// Test: a_missing_header_ends_the_attempts_only_in_cpp.
bool isHopeless(const Run& run, const ToolFailure& failure, bool wasReadAsC) {
    const bool wasKilled = !run.ending.exited();
    const bool lacksHeader = failure.cause == Cause::MissingHeader;
    return wasKilled || (lacksHeader && !wasReadAsC);
}

/// The attempts that read the whole C++ library are slow, and are skipped unless this holds for
/// some unit. Test: a_true_mistake_is_not_tried_against_the_whole_library.
bool wholeLibraryMayHelp(const Unit& unit) {
    if (unit.compiled) {
        // No header mends a link. But these attempts also read C as C++, which lets main.cpp call a
        // function in board.c. Test: c_that_does_not_link_is_tried_as_cpp.
        return isNamedAsC(unit.name);
    }
    return !unit.hopeless && !unit.hasSlip;
}

/// True if the student should see this attempt's errors, and not those that `unit` has already.
/// Test: the_errors_shown_are_those_that_were_not_forgiven.
bool hasBetterErrors(const CAttempt& attempt, const Unit& unit) {
    if (!unit.failure) {
        return true;
    }
    // C++11 would complain of every newer feature, which is no mistake of the student's.
    if (attempt.triesOtherStandard()) {
        return false;
    }
    // C++ would complain of valid C. But if C lacked a header such as <iostream>, the file is C++.
    if (attempt.readsCAsCpp(unit.name)) {
        return unit.failure->cause == Cause::MissingHeader;
    }
    return true;
}

bool defineSameFunction(const Unit& first, const Unit& second) {
    return std::ranges::find_first_of(first.functions, second.functions) != first.functions.end();
}

/// The helpers that were left out, though they define a function that a linked one defines too, as
/// `board.c` does beside `a_old_board.c`. Nothing tells which is meant, so each makes a program.
/// Test: no_file_name_decides_between_two_versions.
Units rivalsAmong(const Units& helpers, const Units& linked) {
    Units rivals;
    for (const Unit* helper : helpers) {
        const auto clashes = [&](const Unit* used) { return defineSameFunction(*used, *helper); };
        if (!isOneOf(helper, linked) && std::ranges::any_of(linked, clashes)) {
            rivals.push_back(helper);
        }
    }
    return rivals;
}

class CBuilder {
public:
    CBuilder(BuildFolder& place, Sources& given)
        : folder(place), sources(given), headers(prepareSources(place, given)),
          mainIsTeachers(given.preferStarter(mentionsMain)), tools(place) {
        for (const auto& [name, text] : sources.texts) {
            if (isCompiledAlone(name)) {
                const std::string object = "unit-" + std::to_string(units.size()) + ".o";
                units.push_back({.name = name, .object = outPath(object)});
            }
        }
    }

    std::vector<Build> run() {
        if (!folder.options().compileCommand.empty()) {
            buildWithTeachersCommand();
        } else if (sources.untouched) {
            tryToBuild(PLAIN_ATTEMPT);
        } else {
            tryEachAttempt();
        }
        return results();
    }

private:
    /// After `#include "board.cpp"`, that file is part of the one that includes it.
    bool isCompiledAlone(const std::string& name) const {
        const bool isSource = languageOf(name) != nullptr;
        const bool isIncluded = std::ranges::any_of(
            headers.included, [&](const auto& include) { return include.second == name; });
        return isSource && (!isIncluded || sources.programs.contains(name));
    }

    /// The untouched build shares its folder with the first, whose programs it must not overwrite.
    std::string outPath(const std::string& name) const {
        return folder.seen((sources.untouched ? "out/untouched-" : "out/") + name);
    }

    /// The command may be a script that knows no `-c`, so it first gets all the sources at once. If
    /// several sources fail so, they may be several programs, and are tried one by one.
    /// Test: the_teachers_command_builds_each_of_two_programs.
    void buildWithTeachersCommand() {
        Words names;
        std::ranges::transform(units, std::back_inserter(names), &Unit::name);
        const std::string executable = outPath("program");
        const Run run = tools.compileAndLink(names, executable);
        if (units.empty()) {
            return;
        }
        Unit& first = units.front();
        if (CToolchain::succeeded(run)) {
            first.built.push_back({.mainFile = first.name,
                                   .program = {{executable}},
                                   .cFamilyFiles = withIncludedFiles(names)});
        } else if (units.size() == 1) {
            first.failure = toolFailure(folder, run);
        } else {
            tryToBuild(TEACHERS_ATTEMPT);
        }
    }

    void tryEachAttempt() {
        for (const CAttempt& attempt : C_ATTEMPTS) {
            if (attempt.readsWholeLibrary() && std::ranges::none_of(units, wholeLibraryMayHelp)) {
                continue;
            }
            tryToBuild(attempt);
            if (isSettled()) {
                return;
            }
        }
    }

    void tryToBuild(const CAttempt& attempt) {
        for (Unit& unit : units) {
            if (unit.built.empty() && !unit.hopeless) {
                compile(unit, attempt);
            }
        }
        for (Unit& unit : units) {
            if (awaitsLink(unit)) {
                for (const Unit* rival : link(unit, attempt, nullptr)) {
                    link(unit, attempt, rival);
                }
            }
        }
    }

    bool awaitsLink(const Unit& unit) const {
        const bool isProgram = unit.hasMain() && sources.mayBeProgram(unit.name);
        return isProgram && unit.compiled && unit.built.empty();
    }

    /// True if there is nothing left that another attempt could mend.
    bool isSettled() const {
        return std::ranges::none_of(units, [&](const Unit& unit) {
            const bool mayYetCompile = !unit.compiled && !unit.hopeless;
            return mayYetCompile || awaitsLink(unit);
        });
    }

    void compile(Unit& unit, const CAttempt& attempt) {
        const Run run = tools.compile(unit.name, unit.object, attempt);
        unit.compiled = CToolchain::succeeded(run);
        if (!unit.compiled) {
            const ToolFailure failure = readFailure(run.err, run.ending);
            unit.hopeless = isHopeless(run, failure, attempt.readsAsC(unit.name));
            unit.hasSlip = failure.isSlip;
            recordFailure(unit, run, attempt);
            return;
        }
        unit.functions.merge(tools.functionsIn(unit.object));
        if (!unit.hasMain()) { // A helper is mended now, but a program has yet to link.
            unit.failure.reset();
        }
    }

    void recordFailure(Unit& unit, const Run& run, const CAttempt& attempt) const {
        if (hasBetterErrors(attempt, unit)) {
            unit.failure = toolFailure(folder, run);
        }
    }

    /// Where the teacher gives the `main`, a student's own is left over from testing, and its file
    /// is a helper all the same. Test: a_starter_completes_a_hand_in_in_every_language.
    bool isHelper(const Unit& unit) const {
        const bool mainIsLeftOver = mainIsTeachers && !sources.programs.contains(unit.name);
        return !unit.hasMain() || mainIsLeftOver;
    }

    /// Those that compiled. `preferred` comes first, unless it is null.
    Units usableHelpers(const Unit* preferred) const {
        Units helpers;
        for (const Unit& unit : units) {
            if (unit.compiled && isHelper(unit)) {
                helpers.push_back(&unit);
            }
        }
        std::ranges::stable_partition(helpers, [&](const Unit* unit) { return unit == preferred; });
        return helpers;
    }

    CToolchain::Link planLink(const Unit& main, const Units& helpers, const CAttempt& attempt) {
        const bool hasTwoMains = std::ranges::any_of(helpers, &Unit::hasMain);
        const bool isOurCommand = attempt.reading != CAttempt::Reading::LeftToCompiler;
        CToolchain::Link plan{.mainObject = main.object,
                              .executable = main.object + std::to_string(++links) + ".run",
                              .allowsDuplicates = attempt.isForgiving() || hasTwoMains,
                              .addsSupport = isOurCommand && !sources.untouched};
        std::ranges::transform(helpers, std::back_inserter(plan.helperObjects), &Unit::object);
        return plan;
    }

    /// Adds a program to `main.built`, or records why there is none. Gives the rivals of the
    /// helpers that went into it. With one of those as `preferred`, it makes the other version.
    Units link(Unit& main, const CAttempt& attempt, const Unit* preferred) {
        const Units helpers = usableHelpers(preferred);
        const CToolchain::Link plan = planLink(main, helpers, attempt);
        const Run run = tools.link(plan);
        if (!CToolchain::succeeded(run)) {
            if (plan.addsSupport) { // The failure may be our doing.
                sources.wasChanged = true;
            }
            recordFailure(main, withSourceNames(run), attempt);
            return {};
        }
        Units linked;
        Words files;
        for (const Unit* helper : helpers) {
            if (CToolchain::wasLinkedIn(helper->object, run)) {
                linked.push_back(helper);
                files.push_back(helper->name);
            }
        }
        files.push_back(main.name);
        main.built.push_back({.mainFile = main.name,
                              .program = {{plan.executable}},
                              .notes = notesOnAttempt(attempt, main),
                              .cFamilyFiles = withIncludedFiles(files),
                              .rival = preferred != nullptr ? preferred->name : ""});
        return rivalsAmong(helpers, linked);
    }

    /// The linker speaks of `unit-0.o`, which the student knows as `main.c`.
    Run withSourceNames(Run run) const {
        for (const Unit& unit : units) {
            run.err = replaced(run.err, unit.object, unit.name);
        }
        return run;
    }

    Notes notesOnAttempt(const CAttempt& attempt, const Unit& main) {
        if (attempt.readsCAsCpp(main.name)) {
            return {Note{Note::Kind::NotReallyC, {main.name}}};
        }
        if (attempt.note) {
            return {Note{*attempt.note, {tools.withNewest(attempt.standard)}}};
        }
        return {};
    }

    /// Adds the files of the hand-in that these include, directly or not.
    Words withIncludedFiles(Words files) const {
        for (std::size_t next = 0; next < files.size(); ++next) {
            for (auto [at, end] = headers.included.equal_range(files[next]); at != end; ++at) {
                if (!isOneOf(at->second, files)) {
                    files.push_back(at->second);
                }
            }
        }
        return files;
    }

    /// Of a file that does not compile, only the text can say whether it has a `main`.
    bool isMeantAsProgram(const Unit& unit) const {
        const bool hasMain = unit.hasMain() || mentionsMain(unit.name, sources.texts.at(unit.name));
        return hasMain && sources.mayBeProgram(unit.name);
    }

    /// That of the first source that does not compile, if there is one.
    MaybeProblem firstCompileFailure() const {
        const auto broken = std::ranges::find_if(units, &Unit::isBroken);
        return broken != units.end() ? broken->failure : std::nullopt;
    }

    /// If helper.c does not compile, main.c fails with "undefined reference to `helper'", but the
    /// error in helper.c is the one to mend. Test: a_build_error_is_the_one_that_matters.
    MaybeProblem whyNotBuilt(const Unit& main) const {
        const MaybeProblem elsewhere = firstCompileFailure();
        return main.compiled && elsewhere ? elsewhere : main.failure;
    }

    std::vector<Build> results() const {
        std::vector<Build> builds;
        for (const Unit& unit : units) {
            if (!unit.built.empty()) {
                builds.insert(builds.end(), unit.built.begin(), unit.built.end());
            } else if (unit.failure && isMeantAsProgram(unit)) {
                builds.push_back({.mainFile = unit.name, .problem = whyNotBuilt(unit)});
            }
        }
        if (builds.empty()) {
            builds.push_back({.problem = firstCompileFailure().value_or(Problem{Cause::NoMain})});
        }
        return builds;
    }

    BuildFolder& folder;
    Sources& sources;
    Headers headers;
    bool mainIsTeachers;
    CToolchain tools;
    std::vector<Unit> units;
    int links = 0; ///< So far. It gives each executable a name of its own.
};

} // namespace

std::vector<Build> buildCFamily(BuildFolder& folder, Sources& sources) {
    return CBuilder(folder, sources).run();
}

} // namespace ttt
