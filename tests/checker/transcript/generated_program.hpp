// Small console programs made at random, in Python and in bash, and changes to them.
#pragma once

#include <random>
#include <string>
#include <vector>

struct ProgramStep {
    enum class Kind {
        Line,
        LineWithNumber, ///< The number is another in each run.
        LineWithWord,   ///< So is the word.
        SomeLines,      ///< From none to five of them.
        Error,
        ErrorWithNumber,
        FileLine,
        FileLineWithNumber,
        PromptOnStdout,
        PromptOnStderr,
        UsualPrompt, ///< Python's `input`, or bash's `read -p`.
    };

    Kind kind;
    std::string text;
    std::string entry; ///< What is typed at a prompt.

    bool isPrompt() const { return kind >= Kind::PromptOnStdout; }
};

class GeneratedProgram {
public:
    explicit GeneratedProgram(unsigned seed);

    /// Rewords, adds or removes a step, in a way that a transcript must notice.
    void change();

    std::string source() const;
    std::string interpreter() const { return isPython ? "python3" : "bash"; }
    std::string input() const;

    /// The lines that its transcript must hold, and the number of wildcards that it needs.
    std::vector<std::string> transcriptLines() const;
    std::size_t varyingSteps() const;

private:
    ProgramStep newStep(ProgramStep::Kind kind);
    std::string newWord();

    std::mt19937 random;
    bool isPython;
    int exitStatus;
    std::vector<ProgramStep> steps;
};
