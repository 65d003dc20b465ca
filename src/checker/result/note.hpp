// Things that are worth a word, and no points.
#pragma once

#include <string>
#include <vector>

namespace ttt {

struct Note {
    enum class Kind {
        // Forgiven in a build
        SavedAsText,
        SavedAsUtf16,
        HeaderCase,
        StandIn,
        ConsoleCommand,
        VoidMain,
        HeadersLeftOut,
        NotReallyC,
        BuiltToStandard,
        DataLeftOut,
        ReplacedByStarter,
        ChangesReplaced,

        // Habits in play
        TypedBefore,
        TypedWithMoves,
        OMovesFirst,
        WaitsAfterGame,
        FinalBoardTwice,
        TieWhenHopeless,
        BreaksAfterResult,
        LoopsAtEndOfInput,
        Erratic,

        // How far games against the computer went
        FinishesSeen,
        EveryLine,
        EveryLineOfEachSeed,
        NotEveryLine,

        // The hand-in as a whole
        OlderAttempt,
        OtherProgramScores,
        OtherProgramUndecided,
        Interrupted,
    };

    Kind kind;
    std::vector<std::string> arguments; ///< Names, numbers and typed lines; never words of ours.

    auto operator<=>(const Note&) const = default;
};

using Notes = std::vector<Note>;

} // namespace ttt
