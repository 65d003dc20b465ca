#include "gtp/engine.hpp"

#include "game/position.hpp"
#include "game/review.hpp"
#include "gtp/framing.hpp"
#include "gtp/notation.hpp"
#include "version.hpp"

#include <utility>

namespace ttt {
namespace {

constexpr std::string_view SYNTAX_ERROR = "syntax error";
constexpr std::string_view ILLEGAL_MOVE = "illegal move";

struct Engine {
    Computer computer;
    Level level;
    TicTacToe game;
    std::vector<bool> passes; ///< They only ever follow the last move. True is black's.
    bool running = true;

    void startFrom(const TicTacToe& position) {
        game = position;
        passes.clear();
    }
};

// Setting up

void clearBoard(Engine& engine, Request& request) {
    engine.startFrom({});
    request.succeed();
}

void boardSize(Engine& engine, Request& request) {
    const auto size = wholeNumber(request.nextWord());
    if (!size || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else if (*size != ROWS) {
        request.fail() << "unacceptable size";
    } else {
        clearBoard(engine, request);
    }
}

void komi(Engine& /*engine*/, Request& request) {
    std::string_view word = request.nextWord();
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    double ignored = 0;
    const char* end = word.data() + word.size();
    if (word.empty() || std::from_chars(word.data(), end, ignored).ptr != end || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else {
        request.succeed();
    }
}

void setRandomSeed(Engine& engine, Request& request) {
    const std::string_view word = request.nextWord();
    const char* end = word.data() + word.size();
    std::int64_t seed = 0;
    const auto [stop, error] = std::from_chars(word.data(), end, seed);
    if (error != std::errc() || stop != end || !request.atEnd()) {
        request.fail() << "invalid seed";
    } else {
        engine.computer.reseed(static_cast<std::uint64_t>(seed));
        request.succeed();
    }
}

void setPosition(Engine& engine, Request& request) {
    const std::string board(request.nextWord());
    const std::string status(request.nextWord());
    if (board.empty() || (!status.empty() && !isStatus(status)) || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else if (const ParsedPosition parsed = parsePosition(board + ' ' + status);
               !parsed.error.empty()) {
        request.fail() << "illegal position: " << parsed.error;
    } else {
        engine.startFrom(parsed.game);
        request.succeed() << StateLine(engine.game).text();
    }
}

// Moving

void play(Engine& engine, Request& request) {
    const auto color = parseColor(request.nextWord());
    const std::string_view move = request.nextWord();
    const auto cell = parseVertex(move);
    if (!color || !(cell || matchesWord(move, "pass")) || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else if (!cell && engine.game.isOver()) {
        engine.passes.push_back(color == Mark::X);
        request.succeed();
    } else if (cell && color == engine.game.currentPlayer() &&
               engine.game.play(*cell) == MoveResult::Played) {
        request.succeed();
    } else {
        request.fail() << ILLEGAL_MOVE;
    }
}

void generateMove(Engine& engine, Request& request, bool makeIt) {
    const auto color = parseColor(request.nextWord());
    if (!color || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else if (engine.game.isOver()) {
        if (makeIt) {
            engine.passes.push_back(color == Mark::X);
        }
        request.succeed() << "pass";
    } else if (color != engine.game.currentPlayer()) {
        request.fail() << ILLEGAL_MOVE;
    } else {
        const Cell cell = engine.computer.chooseMove(engine.game, engine.level);
        if (makeIt) {
            engine.game.play(cell);
        }
        writeVertex(request.succeed(), cell);
    }
}

void undo(Engine& engine, Request& request) {
    if (!engine.passes.empty()) {
        engine.passes.pop_back();
        request.succeed();
    } else if (engine.game.undo()) {
        request.succeed();
    } else {
        request.fail() << "cannot undo";
    }
}

bool holdsPairsOfNumbers(Request request) {
    while (wholeNumber(request.nextWord()) && wholeNumber(request.nextWord())) {
        if (request.atEnd()) {
            return true;
        }
    }
    return false;
}

void playRowsAndColumns(Engine& engine, Request& request) {
    // In the order of MoveResult.
    constexpr std::array<std::string_view, 4> REASONS = {"", "game-over", "off-board", "occupied"};
    if (!holdsPairsOfNumbers(request)) {
        request.fail() << SYNTAX_ERROR;
        return;
    }
    TicTacToe trial = engine.game;
    while (!request.atEnd()) {
        const std::string_view row = request.nextWord();
        const std::string_view col = request.nextWord();
        const MoveResult result =
            trial.play({wholeNumber(row).value_or(0) - 1, wholeNumber(col).value_or(0) - 1});
        if (result != MoveResult::Played) {
            request.fail() << ILLEGAL_MOVE << ": " << row << ' ' << col << ' '
                           << REASONS[static_cast<std::size_t>(result)];
            return;
        }
    }
    engine.game = trial;
    request.succeed() << StateLine(engine.game).text();
}

void generateRowAndColumn(Engine& engine, Request& request) {
    const std::string_view word = request.nextWord();
    const auto* named = std::ranges::find_if(
        LEVEL_NAMES, [&](std::string_view name) { return matchesWord(word, name); });
    if ((!word.empty() && named == LEVEL_NAMES.end()) || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else if (engine.game.isOver()) {
        request.fail() << ILLEGAL_MOVE << ": game-over";
    } else {
        const Level level =
            word.empty() ? engine.level : static_cast<Level>(named - LEVEL_NAMES.begin());
        const Cell cell = engine.computer.chooseMove(engine.game, level);
        engine.game.play(cell);
        request.succeed() << cell.row + 1 << ' ' << cell.col + 1 << ' '
                          << StateLine(engine.game).text();
    }
}

// Looking

char dotted(char cell) {
    return cell == EMPTY ? '.' : cell;
}

void showBoard(Engine& engine, Request& request) {
    Output& out = request.succeed() << "\n  A B C";
    int number = ROWS;
    for (const auto& row : engine.game.board().cells) {
        out << '\n' << number--;
        for (const char cell : row) {
            out << ' ' << dotted(cell);
        }
    }
}

void packedBoard(Engine& engine, Request& request) {
    Output& out = request.succeed();
    const StateLine state(engine.game);
    for (const char letter : state.board()) {
        out << (letter == '/' ? '\n' : dotted(letter));
    }
}

void legalMoves(Engine& engine, Request& request) {
    Output& out = request.succeed();
    std::string_view separator;
    for (const Cell cell : engine.game.legalMoves()) {
        writeVertex(out << std::exchange(separator, " "), cell);
    }
}

void winningLine(Engine& engine, Request& request) {
    Output& out = request.succeed();
    std::string_view separator;
    for (const Cell cell : winningCells(engine.game.board())) {
        out << std::exchange(separator, "\n") << cell.row + 1 << ' ' << cell.col + 1;
    }
}

void analyze(Engine& engine, Request& request) {
    Output& out = request.succeed();
    std::string_view separator;
    for (const Cell cell : engine.game.legalMoves()) {
        const MoveValue value = engine.computer.solver().valueOf(engine.game, cell);
        out << std::exchange(separator, "\n") << cell.row + 1 << ' ' << cell.col + 1 << ' '
            << outcomeName(value.outcome) << ' ' << value.movesToEnd;
    }
}

/// In GoGui's language for drawing on its board.
void labelMoves(Engine& engine, Request& request) {
    Output& out = request.succeed() << "LABEL";
    for (const Cell cell : engine.game.legalMoves()) {
        writeVertex(out << ' ', cell);
        out << ' ' << outcomeName(engine.computer.solver().valueOf(engine.game, cell).outcome);
    }
}

void listAnalyses(Engine& /*engine*/, Request& request) {
    request.succeed() << "gfx/Move Values/ttt-labels\nstring/Review/ttt-review\n"
                         "string/State/ttt-state";
}

void reviewMoves(Engine& engine, Request& request) {
    Output& out = request.succeed();
    std::string_view separator;
    for (const ReviewedMove& move : reviewGame(engine.game, engine.computer.solver())) {
        out << std::exchange(separator, "\n") << move.cell.row + 1 << ' ' << move.cell.col + 1
            << ' ' << outcomeName(move.before) << ' ' << outcomeName(move.after);
    }
}

void moveHistory(Engine& engine, Request& request) {
    Output& out = request.succeed();
    std::string_view separator;
    for (std::size_t count = engine.passes.size(); count > 0; --count) {
        const Mark passer = engine.passes[count - 1] ? Mark::X : Mark::O;
        out << std::exchange(separator, "\n") << colorName(passer) << " PASS";
    }
    for (TicTacToe game = engine.game; !game.moves().empty(); game.undo()) {
        out << std::exchange(separator, "\n") << colorName(opponent(game.currentPlayer())) << ' ';
        writeVertex(out, game.moves().back());
    }
}

void finalScore(Engine& engine, Request& request) {
    if (const auto winner = engine.game.winner()) {
        request.succeed() << (winner == Mark::X ? "B+1" : "W+1");
    } else if (engine.game.checkDraw()) {
        request.succeed() << '0';
    } else {
        request.fail() << "cannot score";
    }
}

void finalResult(Engine& engine, Request& request) {
    if (const auto winner = engine.game.winner()) {
        request.succeed() << colorName(*winner);
    } else {
        request.succeed() << (engine.game.checkDraw() ? "draw" : "unknown");
    }
}

// The table

void quit(Engine& engine, Request& request) {
    engine.running = false;
    request.succeed();
}

void knownCommand(Engine& engine, Request& request);
void listCommands(Engine& engine, Request& request);

enum class Takes { Nothing, Arguments };

struct GtpCommand {
    std::string_view name;
    Takes takes;
    void (*run)(Engine&, Request&);
};

// Searched in order, so the commands of a game in progress come first.
constexpr GtpCommand COMMANDS[] = {
    {"play", Takes::Arguments, play},
    {"genmove", Takes::Arguments, [](Engine& e, Request& r) { generateMove(e, r, true); }},
    {"clear_board", Takes::Nothing, clearBoard},
    {"undo", Takes::Nothing, undo},
    {"reg_genmove", Takes::Arguments, [](Engine& e, Request& r) { generateMove(e, r, false); }},
    {"showboard", Takes::Nothing, showBoard},
    {"final_score", Takes::Nothing, finalScore},
    {"boardsize", Takes::Arguments, boardSize},
    {"komi", Takes::Arguments, komi},
    {"protocol_version", Takes::Nothing, [](Engine&, Request& r) { r.succeed() << '2'; }},
    {"name", Takes::Nothing, [](Engine&, Request& r) { r.succeed() << "tictactoe"; }},
    {"version", Takes::Nothing, [](Engine&, Request& r) { r.succeed() << VERSION; }},
    {"known_command", Takes::Arguments, knownCommand},
    {"list_commands", Takes::Nothing, listCommands},
    {"quit", Takes::Nothing, quit},
    {"gogui-rules_game_id", Takes::Nothing,
     [](Engine&, Request& r) { r.succeed() << "Tictactoe"; }},
    {"gogui-rules_board_size", Takes::Nothing, [](Engine&, Request& r) { r.succeed() << ROWS; }},
    {"gogui-rules_board", Takes::Nothing, packedBoard},
    {"gogui-rules_side_to_move", Takes::Nothing,
     [](Engine& e, Request& r) { r.succeed() << colorName(e.game.currentPlayer()); }},
    {"gogui-rules_legal_moves", Takes::Nothing, legalMoves},
    {"gogui-rules_final_result", Takes::Nothing, finalResult},
    {"ttt-move", Takes::Arguments, playRowsAndColumns},
    {"ttt-genmove", Takes::Arguments, generateRowAndColumn},
    {"ttt-state", Takes::Nothing,
     [](Engine& e, Request& r) { r.succeed() << StateLine(e.game).text(); }},
    {"ttt-position", Takes::Arguments, setPosition},
    {"ttt-analyze", Takes::Nothing, analyze},
    {"ttt-review", Takes::Nothing, reviewMoves},
    {"ttt-labels", Takes::Nothing, labelMoves},
    {"move_history", Takes::Nothing, moveHistory},
    {"set_random_seed", Takes::Arguments, setRandomSeed},
    {"gogui-analyze_commands", Takes::Nothing, listAnalyses},
    {"ttt-line", Takes::Nothing, winningLine},
};

const GtpCommand* findCommand(std::string_view name) {
    const auto* found = std::ranges::find(COMMANDS, name, &GtpCommand::name);
    return found == std::end(COMMANDS) ? nullptr : found;
}

void knownCommand(Engine& /*engine*/, Request& request) {
    const std::string_view name = request.nextWord();
    if (name.empty() || !request.atEnd()) {
        request.fail() << SYNTAX_ERROR;
    } else {
        request.succeed() << (findCommand(name) != nullptr ? "true" : "false");
    }
}

void listCommands(Engine& /*engine*/, Request& request) {
    Output& out = request.succeed();
    std::string_view separator;
    for (const GtpCommand& command : COMMANDS) {
        out << std::exchange(separator, "\n") << command.name;
    }
}

} // namespace

void serveGtp(Source input, Output& out, const GtpOptions& options) {
    Engine engine{Computer(options.seed), options.level};
    serveRequests(std::move(input), out, [&](std::string_view name, Request& request) {
        const GtpCommand* command = findCommand(name);
        if (command == nullptr) {
            request.fail() << "unknown command";
        } else if (command->takes == Takes::Nothing && !request.atEnd()) {
            request.fail() << SYNTAX_ERROR;
        } else {
            command->run(engine, request);
        }
        return engine.running;
    });
}

} // namespace ttt
