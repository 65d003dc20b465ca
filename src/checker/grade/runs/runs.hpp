// One tree of all that has been typed into a program and printed by it. Every game goes through
// here, so this is also where the budget is kept.
//
// A node is a reply, and an edge is the line that brought it. After a run that typed `2`, `5` and
// `1`, the tree also answers for `2` and for `2`, `5`, with no new start. A talk is first held with
// the tree. If it types a line that the tree lacks, it is held again with the program itself.
#pragma once

#include "grade/model/dialogue.hpp"
#include "process/conversation.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

namespace ttt {

/// Each has its own allowance of hangs, so that a bug in one leaves the others their turn.
enum class Stage { Search, Blind, Games, TakenCell, OffBoard, NotANumber, Replays };

/// Thrown in place of a start that its stage cannot afford.
struct BudgetSpent : std::exception {};

/// Types into one run. The dialogue grows as it does.
struct OpenRun {
    const Dialogue& dialogue;
    std::function<void(const std::string& line)> send;

    /// False, with nothing typed, if the program has ended.
    bool type(const std::string& line) const;
};

/// It may be called more than once for one run, and must begin afresh each time.
using Talk = std::function<void(const OpenRun& program)>;

/// Stdin stays open to the end, since most homework floods its output at end of input.
Dialogue converse(std::unique_ptr<Terminal> started, const Talk& talk);

/// Starts the program, with this seed for its randomness.
using Launch = std::function<std::unique_ptr<Terminal>(unsigned seed)>;

/// Several threads may use it at once.
class Runs {
public:
    Runs(const Supervisor& owner, Launch how) : supervisor(owner), launch(std::move(how)) {}

    /// Starts the program only if the tree cannot answer, or for a replay. If it hangs, it gets a
    /// second chance while nothing else runs.
    Dialogue run(Stage stage, unsigned seed, const Talk& talk);

    Dialogue type(Stage stage, const Lines& lines);

    std::size_t starts();

    /// False once only the replays of failures are left to be afforded.
    bool hasStartsToSpare();

    int hangsIn(Stage stage);

    /// True once the same lines have brought different replies.
    bool isErratic() const { return erratic; }

private:
    struct Node {
        std::string reply;
        std::optional<Ending> ending;
        bool readsSingleKeys = false;
    };

    /// A node and the line that is typed there. A first screen follows START and its seed.
    using Edge = std::pair<std::size_t, std::string>;
    static constexpr std::size_t START = SIZE_MAX;

    std::optional<Dialogue> recall(unsigned seed, const Talk& talk);
    void remember(unsigned seed, const Dialogue& dialogue);
    void spend(Stage stage);

    const Supervisor& supervisor;
    Launch launch;
    std::mutex mutex;
    std::vector<Node> nodes;
    std::map<Edge, std::size_t> edges;
    std::atomic<bool> erratic = false;
    std::size_t startsMade = 0;
    std::size_t triesMade = 0; ///< The starts of those stages that have a limit.
    std::map<Stage, int> hangs;
};

} // namespace ttt
