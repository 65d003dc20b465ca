// The table of languages: how to know one, build it, run it and make it repeatable.
#pragma once

#include "result/note.hpp"
#include "submission/build_folder.hpp"

#include <map>
#include <set>

namespace ttt {

/// A hand-in's files in one language, which are in the build folder under `sources`.
struct Sources {
    std::map<std::string, std::string> texts; ///< By name.
    std::set<std::string> programs;           ///< If there are any, no other file is a program.
    std::set<std::string> starter;            ///< The files that are the teacher's.
    std::set<Note> notes;                     ///< For all of its programs.
    bool untouched = false;  ///< They are to be built as they are, with nothing of ours.
    bool wasChanged = false; ///< Set by a build whose failure may be the doing of our changes.

    bool mayBeProgram(const std::string& name) const {
        return programs.empty() || programs.contains(name);
    }

    /// If any of the teacher's files has a main, only those are programs. True if so.
    bool preferStarter(bool (*hasMain)(const std::string& name, std::string_view text));
};

/// A tiny program that is known to be right. It reads a line and prints "ready". If it fails too,
/// a student's failure is the fault of this machine.
struct Canary {
    std::string_view language;
    std::string_view package; ///< What it needs, by Debian's name.
    std::string_view file;
    std::string_view source;
    std::string_view compiler;
};

/// One program in a hand-in, built or not.
struct Build {
    std::string mainFile;
    MaybeProblem problem; ///< None if it was built.
    Program program;
    Notes notes;
    Words cFamilyFiles; ///< The C or C++ sources and headers that went into it.
    std::string rival;  ///< Set if two files define one function, and this is the other version.
    std::set<std::string> starterFiles;
    Words files;                              ///< The student's own, in its language.
    std::map<std::string, std::string> texts; ///< Of those files, as they came.
    const Canary* canary = nullptr;           ///< One that is built and run in the same way.

    std::string displayName() const {
        return rival.empty() ? mainFile : mainFile + " with " + rival;
    }
};

/// More than this in one hand-in, and it is unlikely to be one piece of homework.
constexpr std::size_t MAX_PROGRAMS = 20;

struct Language {
    std::string_view sourceExtensions;
    std::string_view headerExtensions;

    /// The extension for a text that is plainly in this language, or nothing.
    std::string_view (*recognise)(std::string_view text);

    /// The names by which a source may call on the files beside it.
    Words (*namesUsedBy)(std::string_view text);

    /// Never empty.
    std::vector<Build> (*build)(BuildFolder& folder, Sources& sources);

    const Canary& (*canaryFor)(const Sources& sources);

    bool owns(const std::string& name) const;
};

extern const Language C_FAMILY;
extern const Language JAVA;
extern const Language PYTHON;

constexpr const Language* LANGUAGES[] = {&C_FAMILY, &JAVA, &PYTHON};

bool isSourceOrHeader(const std::string& name);

/// Null unless the name is that of a source file.
const Language* languageOf(const std::string& name);

/// True for a source with the word `main` in its code, where comments and strings do not count. We
/// cannot tell those from code in Python, so there the word counts anywhere.
bool mentionsMain(const std::string& name, std::string_view text);

Problem toolFailure(const BuildFolder& folder, const Run& run);

} // namespace ttt
