// The ways in which C and C++ are compiled. c_build.hpp says how they are used.
#pragma once

#include "result/note.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// g++ would take `.C` for C++, but Windows does not tell it from `.c`.
inline bool isNamedAsC(const std::string& name) {
    return name.ends_with(".c") || name.ends_with(".C");
}

struct CAttempt {
    enum class Reading {
        ByExtension,    ///< A `.c` file is C, and the others are C++.
        AllAsCpp,       ///< A `.c` file is C++ too.
        LeftToCompiler, ///< The command is the teacher's, and we name no language or standard.
    };

    Reading reading = Reading::ByExtension;
    std::string_view cFlags;
    std::string_view cppFlags; ///< NEWEST stands for the compiler's newest standard, such as 23.

    std::optional<Note::Kind> note; ///< What was forgiven, if it is this attempt that works.
    std::string_view standard;      ///< For that note, if it is not our usual one.

    bool readsAsC(const std::string& name) const {
        return isNamedAsC(name) && reading == Reading::ByExtension;
    }
    bool readsCAsCpp(const std::string& name) const {
        return isNamedAsC(name) && reading == Reading::AllAsCpp;
    }
    bool isForgiving() const { return note.has_value(); }
    bool triesOtherStandard() const { return !standard.empty(); }

    /// That takes as long as several plain builds.
    bool readsWholeLibrary() const { return cppFlags.find("bits/stdc++.h") != std::string::npos; }
};

/// -fcommon lets two C files share an `int turn;` from a header, as GCC did before version 10.
constexpr CAttempt PLAIN_ATTEMPT{.cFlags = "-std=gnu11 -fcommon", .cppFlags = "-std=gnu++17"};

constexpr CAttempt TEACHERS_ATTEMPT{.reading = CAttempt::Reading::LeftToCompiler};

/// In the order in which they are tried. Test: each_attempt_forgives_more_than_the_last.
constexpr CAttempt C_ATTEMPTS[] = {
    PLAIN_ATTEMPT,

    // For `bool ok = true;` without <stdbool.h>, and for Visual Studio's `gets_s`.
    // Test: c_is_c_and_only_what_main_needs_is_linked.
    {.cFlags = "-std=gnu11 -fcommon -fpermissive -fgnu89-inline -include prelude.h",
     .cppFlags = "-std=gnu++17 -fpermissive -include prelude.h",
     .note = Note::Kind::HeadersLeftOut},

    // For `std::deque` without <deque>, and for C++ in a file called `.c`.
    // Test: cpp_is_built_under_a_wrong_name_and_without_its_headers.
    {.reading = CAttempt::Reading::AllAsCpp,
     .cppFlags = "-std=gnu++17 -fpermissive -include prelude.h -include bits/stdc++.h",
     .note = Note::Kind::HeadersLeftOut},

    // For what came after C++17, such as `constinit`.
    // Test: a_true_mistake_is_not_tried_against_the_whole_library.
    {.reading = CAttempt::Reading::AllAsCpp,
     .cppFlags = "-std=gnu++NEWEST -fpermissive -include prelude.h -include bits/stdc++.h",
     .note = Note::Kind::BuiltToStandard,
     .standard = "C++NEWEST"},

    // For a global `int size;` after `using namespace std;`, which clashes with C++17's
    // `std::size`. Test: the_attempt_that_works_is_noted.
    {.reading = CAttempt::Reading::AllAsCpp,
     .cppFlags = "-std=gnu++11 -fpermissive",
     .note = Note::Kind::BuiltToStandard,
     .standard = "C++11"},
};

} // namespace ttt
