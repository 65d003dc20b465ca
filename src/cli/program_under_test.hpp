// The program after `--`, for `record` and `replay`.
#pragma once

#include "cli/arguments.hpp"
#include "submission/build_folder.hpp"
#include "transcript/validator.hpp"

namespace ttt {

/// The program, or this engine if none is named. A source file is left as the first word.
Program namedProgram(const Arguments& arguments);

/// Builds a source file as `grade` does, and keeps the result for as long as it lives.
class ProgramUnderTest {
public:
    /// Throws the compiler's message if it does not build. No run gets an answer of `cases`.
    ProgramUnderTest(const Supervisor& supervisor, Program named, const std::string& starter,
                     const std::vector<CaseFiles>& cases = {});

    const Program& program() const { return ready; }

private:
    void build();

    Host host;
    std::optional<BuildFolder> folder;
    std::optional<ScratchFolder> ownFiles;
    Program ready;
};

/// The program of --validator, if there is one. It is built if it is a source file.
class ChosenValidator {
public:
    ChosenValidator(const Supervisor& supervisor, const Arguments& arguments);

    const Validator* get() const { return validator ? &*validator : nullptr; }

private:
    std::optional<ProgramUnderTest> built;
    std::optional<Validator> validator;
};

} // namespace ttt
