// What the checks judge, and what they find.
#pragma once

#include "grade/checks/lessons.hpp"
#include "grade/read/observation.hpp"
#include "report/result.hpp"

namespace ttt {

/// All the games that one program has played.
struct Records {
    Dialect dialect;
    std::vector<Game> games;
    std::size_t clean = 0; ///< The one that the games with bad entries are held against.
    bool cutShort = false; ///< Some were left out, after others had hung.
};

/// A failure cannot be made without a game that shows it.
struct Finding {
    Status status = Status::Pass;
    std::string message;
    std::string advice; ///< For the teacher.
    Lesson lesson;
    const Game* game = nullptr;
    std::size_t move = 0;
    std::size_t exchange = 0;

    static Finding fail(const Game& game, const Moment& moment, std::string message,
                        const Lesson& lesson);
    static Finding doubt(const Game& game, const Moment& moment, std::string message,
                         std::string advice = "");

    /// For a program that crashed or met a limit. It is a doubt if the limit may be ours.
    static Finding broke(const Game& game, const Moment& moment, const std::string& before,
                         const std::string& after, const Lesson& lesson);

    /// Keeps the worse of the two, and of equals the one with the shorter input.
    void add(const Finding& other);

    WordedCheck toCheck() const;
};

/// Follows "the program", in a beginner's words.
std::string howItEnded(const Dialogue& dialogue);

/// The option that would help, if the ending may be the doing of one of our limits.
std::string adviceOnLimit(const Ending& ending);

/// Puts the input and the end of the screen into the check.
void showDialogue(WordedCheck& check, const Dialogue& dialogue, std::size_t exchange);

/// As in "X has the row from 1,1 to 1,3".
std::string describeResult(const Game& game, const Convention& convention);
std::string playerName(const Game& game, Mark player);

} // namespace ttt
