// One run of a submission, with all that was typed and printed.
#pragma once

#include "game/tictactoe.hpp"
#include "grade/model/dialect.hpp"
#include "process/conversation.hpp"

namespace ttt {

/// The program under test.
struct Candidate {
    const Supervisor& supervisor;
    Program program;
    Limits limits;
};

/// What it takes to show a finding to a person.
struct Evidence {
    std::string input;
    std::string output;
};

/// The form of the last line of `reply`, by which a question is known again.
std::string promptForm(std::string_view reply);

/// Stdin stays open to the end, since most homework floods its output at end of input.
class Sitting {
public:
    /// Starts the program and types the opening lines. The routine's question is answered whenever
    /// it comes, and the answers count as typed only in evidence.
    Sitting(const Candidate& candidate, const Routine& routine);

    /// Types lines while the program waits, and makes a step of what it prints. False, with no
    /// step made, if it had stopped before the last line.
    bool step(const Lines& more);

    /// Makes a step of each move, for as long as the program waits.
    void play(const CellList& moves, const Convention& convention);

    bool isWaiting() const { return !end; }
    const std::optional<Ending>& ending() const { return end; }
    bool timedOut() const { return end && end->kind == Ending::Kind::TimedOut; }

    bool readsSingleKeys() const { return conversation.readsSingleKeys(); }

    /// True if the program asked for more after this step.
    bool waitedAfter(std::size_t index) const;

    /// Screen 0 is all that came before the first step.
    const std::vector<Screen>& screens() const { return steps; }
    std::size_t stepsMade() const { return steps.size() - 1; }

    const Lines& typed() const { return lines; }
    std::size_t questionsAnswered() const { return log.size() - replies.size(); }

    /// What the program printed after so many typed lines.
    const std::string& replyTo(std::size_t linesTyped) const { return replies[linesTyped]; }
    std::size_t linesUpTo(std::size_t index) const { return stepEnds[index]; }

    Evidence evidenceAt(std::size_t linesTyped) const;

private:
    struct Exchange {
        std::size_t linesTyped;
        std::string entry;
        std::string reply;
    };

    bool send(const Lines& more);
    void answerQuestion(bool beforeCell);
    void exchange(const std::string& entry);
    std::string listen();
    void closeStep(std::size_t firstReply);

    Conversation conversation;
    std::optional<Question> question;
    std::vector<Exchange> log;
    Lines lines;
    Lines replies; ///< One more than there are lines.
    std::vector<Screen> steps;
    std::vector<std::size_t> stepEnds;
    std::optional<Ending> end;
};

} // namespace ttt
