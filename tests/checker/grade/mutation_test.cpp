// Every small slip in the rules that changes the game is caught, and is charged once.
#include "checker/support/in_process.hpp"
#include "support/checks.hpp"
#include "support/referee.hpp"

#include <iostream>

namespace {

/// A plain homework's rules, with room for one slip.
struct Rules {
    std::string lines = "012345678036147258048246";
    char slipsFor = ' '; ///< The only player whom `lines` applies to, if any.
    int blindLine = -1;  ///< It is not seen when `blindCell` completes it, or on `blindMove`.
    int blindCell = -1;
    int blindMove = -1;
    int neededCell = -1;    ///< `blindLine` is not seen while this one is empty.
    int uncountedCell = -1; ///< The test for a full board leaves it out.

    char result(const referee::Board& board, int last) const {
        const char mover = board[static_cast<std::size_t>(last)];
        const std::string table = slipsFor == ' ' || slipsFor == mover ? lines : Rules().lines;
        const auto moves = 9 - std::ranges::count(board, '*');
        for (std::size_t line = 0; line < 8; ++line) {
            const bool lacksCell =
                neededCell >= 0 && board[static_cast<std::size_t>(neededCell)] == '*';
            const bool blind =
                (static_cast<int>(line) == blindLine && (last == blindCell || lacksCell)) ||
                (blindLine < 0 && moves == blindMove);
            if (!blind && std::ranges::all_of(table.substr(3 * line, 3), [&](char cell) {
                    return board[static_cast<std::size_t>(cell - '0')] == mover;
                })) {
                return mover;
            }
        }
        const bool full = moves == 9 || (moves == 8 && uncountedCell >= 0 &&
                                         board[static_cast<std::size_t>(uncountedCell)] == '*');
        return full ? 'T' : '-';
    }

    void play(std::istream& in, std::ostream& out) const {
        referee::Board board = referee::EMPTY_BOARD;
        for (char outcome = '-';;) {
            for (std::size_t cell = 0; cell < 9; ++cell) {
                out << board[cell] << (cell % 3 == 2 ? '\n' : ' ');
            }
            if (outcome != '-') {
                out << (outcome == 'T' ? std::string("A tie.\n")
                                       : outcome + std::string(" wins.\n"));
                return;
            }
            std::string entry;
            while (out << "Cell: " && getline(in, entry) &&
                   (entry.size() != 1 || !ttt::isOneOf(entry[0] - '1', freeCells(board)))) {
            }
            board[static_cast<std::size_t>(entry[0] - '1')] =
                freeCells(board).size() % 2 == 1 ? 'X' : 'O';
            outcome = result(board, entry[0] - '1');
        }
    }

    static std::vector<int> freeCells(const referee::Board& board) {
        std::vector<int> cells;
        for (int cell = 0; cell < 9; ++cell) {
            cells.insert(cells.end(), board[static_cast<std::size_t>(cell)] == '*' ? 1 : 0, cell);
        }
        return cells;
    }

    /// By every move in every position.
    template <typename Test>
    bool anyMove(Test test) const {
        static const std::set<referee::Board> positions = referee::allPositions();
        return std::ranges::any_of(positions, [&](const referee::Board& board) {
            return std::ranges::any_of(referee::legalMoves(board), [&](int cell) {
                const referee::Board next = referee::after(board, cell);
                return test(result(next, cell), referee::result(next));
            });
        });
    }

    bool changesTheGame() const { return anyMove(std::not_equal_to()); }

    /// A wrong cell in a line may both lose that line and make a false one.
    bool hasTwoFaults() const {
        return anyMove([](char said, char right) { return said == '-' && right != '-'; }) &&
               anyMove([](char said, char right) { return said != '-' && right == '-'; });
    }
};

std::vector<Rules> badTurns() {
    std::vector<Rules> all = {{.lines = "210345678036147258048246"}, {.blindMove = 4}}; // Harmless.
    for (std::size_t place = 0; place < 24; ++place) {
        for (char cell = '0'; cell <= '8'; ++cell) {
            Rules rules{.slipsFor = " XO"[(place + static_cast<std::size_t>(cell)) % 3]};
            if (std::exchange(rules.lines[place], cell) != cell) {
                all.push_back(rules);
            }
        }
        all.push_back(
            {.blindLine = static_cast<int>(place / 3), .blindCell = Rules().lines[place] - '0'});
    }
    for (const std::size_t first : {0U, 9U}) { // One slip in a loop over the rows, or the columns.
        for (std::size_t place = 0; place < 6; ++place) {
            Rules& rules = all.emplace_back();
            for (std::size_t line = first; line < first + 9; line += 3) {
                rules.lines[line + place % 3] = rules.lines[line + (place + 1 + place / 3) % 3];
            }
        }
    }
    for (int line = 0; line < 8; ++line) {
        for (int cell = 0; cell < 9; ++cell) {
            if (!ttt::isOneOf(static_cast<char>('0' + cell),
                              Rules().lines.substr(3 * static_cast<std::size_t>(line), 3))) {
                all.push_back({.blindLine = line, .neededCell = cell});
            }
        }
    }
    for (int number = 0; number < 9; ++number) {
        all.push_back({.uncountedCell = number});
        all.push_back({.blindMove = number + 1});
    }
    return all;
}

} // namespace

BOOST_AUTO_TEST_SUITE(mutation)

BOOST_AUTO_TEST_CASE(each_slip_that_changes_the_game_costs_one_check) {
    const std::vector<Rules> all = badTurns();
    BOOST_TEST(std::ranges::count_if(all, &Rules::changesTheGame) >= 200);
    for (const Rules& rules : myShareOf(all)) {
        const Examined result = examineInProcess(
            [&](std::istream& in, std::ostream& out, std::size_t) { rules.play(in, out); });
        const std::string problems = result.problems();
        BOOST_TEST_CONTEXT(rules.lines << ' ' << rules.slipsFor << rules.blindLine
                                       << rules.blindCell << rules.blindMove << rules.neededCell
                                       << rules.uncountedCell << ": " << problems) {
            if (!rules.changesTheGame()) {
                BOOST_TEST(problems.empty());
            } else if (rules.hasTwoFaults()) {
                BOOST_TEST(problems == "wins:fail no-early-end:fail");
            } else {
                BOOST_TEST((problems.ends_with(":fail") && !ttt::contains(problems, " ")));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
