// The command lines of g++, nm and ar. What to try, and what a failure means, is in c_build.cpp.
#pragma once

#include "submission/build_folder.hpp"
#include "submission/languages/c_attempts.hpp"

#include <set>

namespace ttt {

class CToolchain {
public:
    struct Link {
        std::string mainObject;
        Words helperObjects; ///< Only those that are needed go in. Of two that serve, the first.
        std::string executable;
        bool allowsDuplicates = false; ///< Of two definitions of one name, the first is taken.
        bool addsSupport = false;      ///< Our own `system`, `time` and so on: see support.h.
    };

    /// Uses the teacher's --compile if there is one. Throws if the compiler is missing.
    explicit CToolchain(BuildFolder& place);

    static bool succeeded(const Run& run) { return run.ending.exited() && run.ending.code == 0; }

    Run compileAndLink(const Words& sources, const std::string& executable);
    Run compile(const std::string& source, const std::string& object, const CAttempt& attempt);
    Run link(const Link& wanted);

    /// True if this run of `link` put the object into the executable.
    static bool wasLinkedIn(const std::string& object, const Run& linking);

    /// Those that it defines for other objects to call.
    std::set<std::string> functionsIn(const std::string& object);

    /// With the compiler's newest standard for NEWEST, so that "C++NEWEST" may become "C++23".
    std::string withNewest(std::string_view text);

private:
    Words usualCompiler();
    int gccVersion();
    std::string outputOf(const Words& command);

    BuildFolder& folder;
    Words compiler;
    Words libraries;
};

} // namespace ttt
