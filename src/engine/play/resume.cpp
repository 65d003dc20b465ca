#include "play/resume.hpp"

#include "io/text.hpp"
#include "play/move_list.hpp"

namespace ttt {
namespace {

/// The computer gets the side that it has in this game, which --alternate may have swapped.
std::string optionsThatResume(const Match& match, StyleName notation, Level defaultLevel) {
    std::string words;
    if (match.isComputer(Mark::X) && match.isComputer(Mark::O)) {
        words += " --computer both";
    } else if (match.isComputer(Mark::X)) {
        words += " --computer x";
    } else if (match.isComputer(Mark::O)) {
        words += " --computer o";
    }
    if (const Level level = match.rules().level; level != defaultLevel) {
        words += " --level " + std::string(LEVEL_NAMES[static_cast<std::size_t>(level)]);
    }
    if (match.rules().alternate) {
        words += " --alternate";
    }
    return words + " --moves '" + writeMoveList(notation, match.game()) + '\'';
}

} // namespace

std::string resumingCommand(const Match& match, const PlayOptions& options) {
    std::string command = asShellWord(options.calledAs);
    if (options.style != StyleName::Assignment) {
        command += " --style " + std::string(STYLE_NAMES[static_cast<std::size_t>(options.style)]);
    }
    return command + optionsThatResume(match, options.style, Level::Perfect);
}

std::string resumingTuiCommand(const Match& match, std::string_view calledAs) {
    return asShellWord(calledAs) + " tui" + optionsThatResume(match, StyleName::Grid, TUI_LEVEL);
}

} // namespace ttt
