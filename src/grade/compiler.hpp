// Building a hand-in: plainly first, then with more and more forgiveness.
#pragma once

#include "grade/hand_in.hpp"
#include "process/sandbox.hpp"
#include "report/result.hpp"

namespace ttt {

struct Build {
    Check check;
    std::vector<std::string> notes;
    std::string executable; ///< If the check passed.
};

class Compiler {
public:
    /// `command` replaces g++ and its flags, unless it is empty. `confinement` may be null.
    /// Throws if there is no such compiler.
    Compiler(const Supervisor& owner, const Sandbox* confinement, std::vector<std::string> command,
             std::optional<User> guest);

    /// Works in `folder`, and leaves the executable there.
    Build build(const HandIn& handIn, const std::string& folder) const;

private:
    Run run(const std::vector<std::string>& command, const std::string& folder) const;

    const Supervisor& supervisor;
    std::optional<User> user;
    const Sandbox* sandbox;
    ScratchFolder staging;
    std::vector<std::string> custom;
    std::vector<Share> shares;
    std::vector<std::string> usual;
};

} // namespace ttt
