// The homework's dialogue. Graders compare these bytes, so none of them may change.
#include "play/style.hpp"

namespace ttt {
namespace {

class AssignmentStyle final : public Style {
public:
    explicit AssignmentStyle(Console& dialogue) : console(dialogue) {}

    void displayBoard(const TicTacToe& game) override {
        console.say("       Columns\n", "       1 2 3\n");
        for (int row = 0; row < ROWS; ++row) {
            console.say("Row ", row + 1, ':');
            for (int col = 0; col < COLS; ++col) {
                const char cell = game.board().cells[row][col];
                const std::string text(1, cell);
                console.say(' ', cell == EMPTY ? text : console.paint()(markColor(cell), text));
            }
            console.say('\n');
        }
    }

    void announceTurn(Mark player) override {
        console.show("Player ", symbol(player), "'s turn.\n");
    }

    void explainTurn(Mark player) override {
        console.show("Enter a row and column to place an ", symbol(player), ".\n");
    }

    Answer<Cell> takeInput(const TicTacToe& game) override {
        while (true) {
            const auto row = console.askNumber("Row: ", ROW_FIELD, BAD_ROW, BAD_ROW);
            if (!row) {
                continue;
            }
            if (row->command) {
                return {.command = row->command};
            }
            const auto col = askColumn();
            if (!col) {
                continue;
            }
            if (col->command) {
                return {.command = col->command};
            }
            const Cell cell{row->value - 1, col->value - 1};
            if (accepts(game, cell)) {
                return {cell};
            }
        }
    }

    void announceComputerMove(Mark /*player*/, Cell cell) override {
        console.show("The computer plays row ", cell.row + 1, ", column ", cell.col + 1, ".\n");
    }

    void announceResult(std::optional<Mark> winner) override {
        if (!winner) {
            console.say("Game Over... it's a TIE.\n");
        } else {
            console.say("Player ", winner == Mark::X ? "1 (X)" : "2 (O)", " WINS!!!!!\n");
        }
    }

    std::string_view howToMove() const override {
        return "Enter a row, then a column, each from 1 to 3.";
    }

private:
    static constexpr std::string_view BAD_ROW = "Invalid Row!";
    static constexpr std::string_view BAD_COLUMN = "Invalid Column!";

    /// A person keeps the row and is asked for the column again. A tool starts its move afresh.
    std::optional<Answer<int>> askColumn() {
        while (true) {
            const auto col = console.askNumber("Column: ", COLUMN_FIELD, BAD_COLUMN, BAD_COLUMN);
            if (col || console.servesATool()) {
                return col;
            }
        }
    }

    /// Refuses the move if it does not.
    bool accepts(const TicTacToe& game, Cell cell) {
        if (game.board()[cell] != EMPTY) {
            console.refuse(notation(StyleName::Assignment, cell),
                           "That location is not available. Select another location.",
                           [&] { return whyTaken(StyleName::Assignment, cell); });
            return false;
        }
        if (console.toolLeftHalfAMove()) {
            console.refuse("", "", [] { return std::string(WHY_HALF_A_MOVE); });
            return false;
        }
        return true;
    }

    Console& console;
};

} // namespace

std::unique_ptr<Style> assignmentStyle(Console& console) {
    return std::make_unique<AssignmentStyle>(console);
}

} // namespace ttt
