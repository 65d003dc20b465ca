#include "cli/engine_options.hpp"

#include "game/position.hpp"
#include "io/stream.hpp"
#include "io/terminal.hpp"
#include "io/unicode.hpp"
#include "play/move_list.hpp"

#include <unistd.h>

#include <cerrno>
#include <limits>

namespace ttt {
namespace {

enum class Side { X, O, Both };
constexpr std::array<std::string_view, 3> SIDE_NAMES = {"x", "o", "both"};

enum class When { Auto, Always, Never };
constexpr std::array<std::string_view, 3> WHEN_NAMES = {"auto", "always", "never"};

TicTacToe positionFrom(std::string_view board) {
    const ParsedPosition parsed = parsePosition(board);
    if (!parsed.error.empty()) {
        throw std::runtime_error("impossible position " + inQuotes(board) + ": " +
                                 std::string(parsed.error));
    }
    return parsed.game;
}

} // namespace

TicTacToe startFrom(const Arguments& arguments, StyleName style) {
    const auto given = arguments.text("position");
    TicTacToe game = given ? positionFrom(*given) : TicTacToe();
    const auto list = arguments.text("moves");
    if (!list) {
        return game;
    }
    if (const auto named = startOfMoveList(*list)) {
        if (given && positionFrom(*named).board() != game.board()) {
            throw std::runtime_error("--moves starts from " + inQuotes(*named) +
                                     ", which is not the --position");
        }
        game = positionFrom(*named);
    }
    for (EntryReader entries(stringSource(*list), "--moves"); entries.nextLine();) {
        if (const auto error = playLine(entries.nextEntry(), entries, style, game);
            !error.empty()) {
            throw std::runtime_error("--moves: move " + std::to_string(game.moves().size() + 1) +
                                     ": " + error);
        }
    }
    return game;
}

Level levelFrom(const Arguments& arguments, Level usual) {
    return arguments.choice<Level>("level", LEVEL_NAMES).value_or(usual);
}

std::uint64_t seedFrom(const Arguments& arguments) {
    if (const auto seed = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        return *seed;
    }
    // std::random_device asks the processor what it supports, which is slow in a virtual machine.
    std::uint32_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        throw systemError("cannot get a random seed");
    }
    return seed;
}

MatchRules matchRulesFrom(const Arguments& arguments, Level usual) {
    const auto side = arguments.choice<Side>("computer", SIDE_NAMES);
    return {.computerPlaysX = side == Side::X || side == Side::Both,
            .computerPlaysO = side == Side::O || side == Side::Both,
            .level = levelFrom(arguments, usual),
            .seed = seedFrom(arguments),
            .alternate = arguments.has("alternate")};
}

bool colorFrom(const Arguments& arguments, StyleName style) {
    const When when = arguments.choice<When>("color", WHEN_NAMES)
                          .value_or(style == StyleName::Assignment ? When::Never : When::Auto);
    return when == When::Always || (when == When::Auto && colorByDefault());
}

PlayOptions playOptionsFrom(const Arguments& arguments) {
    PlayOptions options;
    options.style = arguments.choice<StyleName>("style", STYLE_NAMES).value_or(options.style);
    options.start = startFrom(arguments, options.style);
    if (arguments.has("quiet")) {
        options.listener = arguments.has("state") ? Listener::Tool : Listener::Script;
    }
    options.strict = arguments.has("strict");
    options.state = arguments.has("state");
    options.commands = !arguments.has("no-commands");
    options.review = arguments.has("review");
    options.rules = matchRulesFrom(arguments, Level::Perfect);
    if (arguments.has("computer") && arguments.has("batch")) {
        throw std::runtime_error("--batch takes whole games, so --computer has no move to make");
    }
    options.calledAs = program_invocation_name;

    // A FILE plays the same game anywhere; on a terminal its entries are shown as if typed.
    const bool terminal = onTerminal();
    options.onTerminal = terminal && arguments.operands().empty();
    options.echo = terminal || arguments.has("echo");
    options.boxDrawing = terminal && localeIsUtf8();
    options.color = colorFrom(arguments, options.style);
    return options;
}

} // namespace ttt
