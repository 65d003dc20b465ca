// Many students in one program: each trait is a habit or a fault that real homework has.
#pragma once

#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>

namespace chameleon {

using std::string;

constexpr std::string_view KNOWN_TRAITS =
    " all-winners almost-tie always-first anonymous article asks-after-tie asks-mark asks-number "
    "banner big-letters blank both-win calls-dead-tie cell checks-once clamps-column coin "
    "col-first color "
    "column-wraps commentary computer confirms consoles corner-mark crashes-late "
    "crashes-on-99999 crossed-names draws-every-other echoes-mark emoji empty-diagonal "
    "enter-after-move enter-after-refusal false-line fills-last finnish first-lines-only "
    "floods-on-letter from-0 "
    "hangs-on-enter hangs-when-full hides-line keypad labelled large late-commentary letter-once "
    "lettered listed "
    "lone-letter loses loses-turn lower-zero menu misdraws misses-diagonal misses-o-column "
    "mute-tie name-below names negative-wraps never-ties never-wins ninth-is-both no-board "
    "no-final-board "
    "no-first-board no-winner number-and-mark number-once numbered o-first one-at-a-time "
    "one-line overwrites overwrites-first packed password pauses pick-mark pick-opponent pieces "
    "play-again "
    "player-no plays-after-dead-tie plays-on press-enter range-once reads-twice restarts "
    "result-first rules-banner runs-on same-ending same-player score-first score-only scoreboard "
    "seat-starts side-text signs silent-refusal sized sleeps small-mark small-x-turns spanish "
    "spins stars statistics stray-byte strokes swaps-winner tabbed tally throws-at-result "
    "tie-at-eight tie-first tie-is-win tie-then-nobody ties-only-wins uneven zero-width ";

/// Thrown for what would end or hold up a process, so that tests can also run it in their own.
enum class Stop { Exit, Crash, Hang };

class Homework {
public:
    Homework(std::set<string> chosen, std::istream& in, std::ostream& out, bool heads)
        : traits(std::move(chosen)), cin(in), cout(out), coin(heads) {
        for (const string& trait : traits) {
            if (KNOWN_TRAITS.find(' ' + trait + ' ') == string::npos) {
                throw std::invalid_argument("there is no trait " + trait);
            }
        }
    }

    void run() {
        askOpeningQuestions();
        chooseMarks();
        do {
            board.fill(NOBODY);
            playGame();
        } while (playAgain());
    }

private:
    static constexpr int NOBODY = -1;
    static constexpr int REFUSED = -2;

    bool has(const string& trait) const { return traits.contains(trait); }
    int lowest() const { return has("from-0") ? 0 : 1; }
    int& cell(int index) { return board[static_cast<std::size_t>(index)]; }
    int moves() const { return 9 - static_cast<int>(std::ranges::count(board, NOBODY)); }
    string mark(int who) const { return marks[static_cast<std::size_t>(who)]; }

    string name(int who) const {
        if (has("crossed-names")) {
            return who == 0 ? "Player O" : "Player Y";
        }
        if (has("names")) {
            return names[static_cast<std::size_t>(who)];
        }
        const string title = has("player-no") ? "Player no " : "Player ";
        const bool secondOpens = has("asks-number") || (has("seat-starts") && coin);
        return title +
               (has("numbered") ? std::to_string(secondOpens ? 2 - who : who + 1) : mark(who));
    }

    string readLine() const {
        string line;
        if (!getline(cin, line)) {
            throw Stop::Exit;
        }
        if (has("hangs-on-enter") && line.empty()) {
            throw Stop::Hang;
        }
        return line;
    }

    void waitForKey() const {
        if (has("pauses") && cout << "Press any key to continue...") {
            cin.get();
        }
    }

    void askOpeningQuestions() {
        if (has("banner")) {
            cout << "Get three in a row to win. If nobody wins, it is a draw. Enter 0 to quit.\n";
        }
        cout << (has("echoes-mark") ? "One of you has X, and the other has O.\n" : "");
        while (has("menu") && cout << "1. Rules\n2. Two players\n3. Exit\nChoice: " &&
               readLine() != "2") {
            cout << "Three in a row wins.\n";
        }
        if (has("rules-banner")) {
            cout << ".........\n.........\n.........\n";
        }
        if (has("pick-opponent") && cout << "1. Against the machine\n2. With a partner\n" &&
            readLine() != "2") {
            traits.insert("computer");
        }
        if (has("seat-starts")) {
            cout << name(0) << " starts.\n";
        }
        if (has("press-enter") && cout << "Press Enter to begin") {
            readLine();
        }
        while (has("password") && cout << "Course code: " && readLine() != "CS 101") {
        }
        waitForKey();
        waitForKey();
        for (std::size_t who = 0; has("names") && who < 2; ++who) {
            cout << "Name of player " << who + 1 << ": ";
            names[who] = readLine();
            if (has("pieces") && cout << "Your piece: ") {
                marks[who] = readLine().substr(0, 1);
            }
        }
        waitForKey();
    }

    void chooseMarks() {
        while (has("pick-mark") && cout << "X or O? " && readLine() != "X") {
        }
        // It knows only a small x. Any other mark is not seen on the board, but uses up a turn.
        if (has("small-mark") && cout << "Your marker: " && readLine() != "x") {
            board.fill(NOBODY);
            draw();
            takeTurn(0);
            marks = {"O", "X"};
            traits.insert("tie-at-eight");
        }
        // The turn passes only if the first mark is a small x.
        for (std::size_t who = 0; has("small-x-turns") && who < 2; ++who) {
            cout << "Marker for player " << who + 1 << ": ";
            marks[who] = (readLine() + '?').substr(0, 1);
            if (marks[0] != "x") {
                traits.insert("same-player");
            }
        }
        if (has("o-first") || (has("coin") && coin)) {
            marks = {"O", "X"};
        }
        marks = has("lower-zero") ? std::array<string, 2>{"x", "0"} : marks;
        marks = has("signs") ? std::array<string, 2>{"*", "-"} : marks;
        marks = has("emoji") ? std::array<string, 2>{"❌", "⭕"} : marks;
    }

    string drawn(int index) {
        if (cell(index) != NOBODY) {
            return has("color") ? "\x1B[1;31m" + mark(cell(index)) + "\x1B[0m" : mark(cell(index));
        }
        if (has("zero-width")) {
            return "";
        }
        if (has("cell")) {
            return std::to_string(index + lowest());
        }
        return has("blank") ? " " : has("stray-byte") ? "\xFA" : ".";
    }

    void drawLarge() {
        const char* const art[3][3] = {
            {"   ", "   ", "   "}, {"\\ /", " X ", "/ \\"}, {"OOO", "O O", "OOO"}};
        const char* const strokes[3][3] = {
            {"   ", "   ", "   "}, {". .", " . ", ". ."}, {"...", "...", "..."}};
        for (int line = 0; line < 9; ++line) {
            for (int col = 0; col < 3; ++col) {
                cout << (has("strokes") ? strokes : art)[cell(line / 3 * 3 + col) + 1][line % 3]
                     << (col < 2 ? " | " : "\n");
            }
        }
    }

    void listCells() {
        cout << "Free:";
        for (int index = 0; index < 9; ++index) {
            cout << (cell(index) == NOBODY ? ' ' + std::to_string(index + 1) : "");
        }
        cout << '\n';
    }

    void drawRows() {
        cout << (has("color") ? "\x1B[2J\x1B[H" : "");
        const string gap = has("packed") ? "" : has("tabbed") ? "\t" : has("stars") ? " * " : " | ";
        for (int row = 0; row < 3; ++row) {
            cout << (has("labelled") ? "Row " + std::to_string(row) + ": " : "") << drawn(row * 3)
                 << (has("uneven") ? "     " : "") << gap
                 << drawn(has("misdraws") && row == 2 ? 8 : row * 3 + 1) << gap
                 << drawn(row * 3 + 2) << (has("side-text") && moves() == 0 ? "    Good luck" : "")
                 << (has("stars") && row < 2 ? "\n*********\n" : "\n")
                 << (has("uneven") && row == 0 ? "\n" : "");
        }
    }

    void draw() {
        if (has("large")) {
            drawLarge();
        } else if (has("listed")) {
            listCells();
        } else if (!has("no-board")) {
            drawRows();
        }
    }

    void refuse() const {
        cout << (has("silent-refusal") ? ""
                 : has("spanish")      ? "Casilla incorrecta.\n"
                                       : "Not allowed.\n");
        if (has("enter-after-refusal")) {
            readLine();
        }
    }

    /// Counted from 0, and not checked against the board's size.
    int readNumber(const string& prompt) const {
        cout << prompt;
        int number = 0;
        while (has("floods-on-letter") && !(cin >> number)) {
            cout << "Invalid!\n";
        }
        if (!has("floods-on-letter") && !(std::istringstream(readLine()) >> number)) {
            if (has("spins")) {
                throw Stop::Hang;
            }
            return -9;
        }
        if (number == 0 && has("banner")) {
            throw Stop::Exit;
        }
        if (number == 99999 && has("crashes-on-99999")) {
            throw Stop::Crash;
        }
        return number - lowest();
    }

    int readField(const string& prompt) const {
        int value = readNumber(prompt);
        for (; has("one-at-a-time") && (value < 0 || value > 2); value = readNumber(prompt)) {
            refuse();
        }
        return value;
    }

    int readCellNumber() const {
        int index = readNumber(has("spanish") ? "Casilla: " : "Cell: ");
        const bool isLetter = index == -9;
        if (has(isLetter ? "letter-once" : "number-once") && (index < 0 || index > 8)) {
            refuse();
            index = readNumber("Cell: ");
            if ((index < 0 || index > 8) && isLetter == (index == -9)) {
                throw Stop::Crash;
            }
        }
        const bool valid = index >= 0 && index < 9;
        return !valid ? REFUSED : has("keypad") ? (2 - index / 3) * 3 + index % 3 : index;
    }

    int readCell() const {
        if (has("cell")) {
            return readCellNumber();
        }
        int row = -9;
        int col = -9;
        if (has("one-line") && cout << "Row and column: ") {
            if (!(std::istringstream(readLine()) >> row >> col)) {
                return REFUSED;
            }
            row -= lowest();
            col -= lowest();
        } else if (has("lettered") && cout << "Square: ") {
            const string square = readLine();
            if (has("lone-letter") && square.size() == 1) {
                throw Stop::Crash;
            }
            row = square.size() == 2 ? square[0] - 'a' : row;
            col = square.size() == 2 ? square[1] - '1' : col;
        } else {
            row = readField("Row: ");
            col = readField("Column: ");
        }
        if (has("col-first")) {
            std::swap(row, col);
        }
        row = has("negative-wraps") && row == -2 ? 1 : row;
        col = has("clamps-column") && col == -1 ? 0 : col;
        const int lastCol = has("column-wraps") && row < 2 ? 3 : 2;
        return row >= 0 && row < 3 && col >= 0 && col <= lastCol ? row * 3 + col : REFUSED;
    }

    bool identifies(int who) const {
        if (has("asks-mark") && cout << "Your mark: " && readLine() != mark(who)) {
            return false;
        }
        if (has("asks-number") && cout << "Player number: " &&
            readLine() != std::to_string(2 - who)) {
            return false;
        }
        return true;
    }

    void askUntilPlaced(int who) {
        bool wasTaken = false;
        if (string lost; has("reads-twice") && cin >> lost) {
            readLine();
        }
        for (int tries = 0;; ++tries) {
            if (!identifies(who)) {
                continue;
            }
            cout << (has("small-mark") ? mark(who) + "'s " : "");
            const int index = readCell();
            if (has("confirms") && index != REFUSED && cout << "Are you sure? " &&
                readLine() != "y") {
                continue;
            }
            if (has("range-once") && wasTaken && index == REFUSED) {
                throw Stop::Crash;
            }
            wasTaken = index != REFUSED;
            const bool unchecked = has("overwrites") || (has("checks-once") && tries > 0) ||
                                   (has("overwrites-first") && index == 0);
            if (index != REFUSED && (cell(index) == NOBODY || unchecked)) {
                cell(index) = who;
                break;
            }
            refuse();
            if (has("loses-turn")) {
                break;
            }
        }
    }

    void takeTurn(int who) {
        if (has("fills-last") && moves() == 8) {
            *std::ranges::find(board, NOBODY) = who;
            return;
        }
        if (has("computer") && who == 1) {
            *std::ranges::find(board, NOBODY) = who;
            return;
        }
        const bool unnamed = has("seat-starts") || has("asks-number") || has("echoes-mark");
        cout << (has("spanish") ? "Turno de " + mark(who)
                                : (unnamed ? "Next" : name(who)) + " to move")
             << (has("runs-on") ? ". " : ".\n");
        askUntilPlaced(who);
        cout << (has("echoes-mark") ? "Symbol used: " + mark(who) + '\n' : "");
        if (has("enter-after-move") && cout << "Press Enter") {
            readLine();
        }
        std::this_thread::sleep_for(std::chrono::seconds(has("sleeps") ? 3 : 0));
    }

    bool won(int who) {
        std::set<string> lines = {"012", "345", "678", "036", "147", "258", "048", "246"};
        lines.erase(has("misses-diagonal") ? "246" : "");
        lines.erase(has("misses-o-column") && who == 1 ? "258" : "");
        if (has("first-lines-only")) {
            lines = {"012", "036", "048", "246"};
        }
        if (has("false-line")) {
            lines.insert("138");
        }
        if (has("empty-diagonal") && cell(0) == cell(4) && cell(4) == cell(8)) {
            return true;
        }
        lines.erase(has("hides-line") && cell(4) == who ? "012" : "");
        return !has("never-wins") && std::ranges::any_of(lines, [&](const string& line) {
            return std::ranges::all_of(line, [&](char index) { return cell(index - '0') == who; });
        });
    }

    void addressLoser(int loser) const {
        cout << (has("both-win") ? name(loser) + " wins!\n" : "");
        cout << (has("consoles") ? "Sorry, " + name(loser) + ", you did not win.\n" : "");
    }

    int playerNamedFor(int winner) const {
        if (has("swaps-winner")) {
            return 1 - winner;
        }
        return has("always-first") ? 0 : winner;
    }

    void announceWin(int who) const {
        const int named = playerNamedFor(who);
        if (has("spanish") || has("finnish")) {
            cout << (has("spanish") ? "¡Gana " : "Voittaja on ") << mark(named) << "!\n";
        } else if (has("big-letters")) {
            cout << (named == 0 ? "\\ /\n /\n/ \\\n" : " __\n/  \\\n\\__/\n");
        } else if (has("sized") || has("article")) {
            cout << (has("sized") ? name(named) + " wins on 3 x 3!\n"
                                  : "O grande " + name(named) + " venceu!\n");
        } else if (has("loses")) {
            cout << name(1 - named) << " loses!\n";
        } else if (has("almost-tie") && moves() == 9) {
            cout << name(named) << " wins and avoids a draw!\n";
        } else if (has("number-and-mark")) {
            const bool slips = has("corner-mark") && board[0] == 1 - named;
            cout << name(named) << " [" << mark(slips ? 1 - named : named) << "] wins!\n";
        } else if (has("name-below")) {
            cout << "The winner is:\n" << mark(named) << '\n';
        } else {
            cout << (has("anonymous") ? "Somebody" : name(named)) << " wins!"
                 << (has("runs-on") ? ' ' : '\n');
        }
        addressLoser(1 - who);
    }

    void announceTie() const {
        if (has("tie-is-win")) {
            announceWin(0);
        } else if (has("spanish") || has("finnish")) {
            cout << (has("spanish") ? "Empate.\n" : "Tasapeli.\n");
        } else if (has("big-letters")) {
            cout << "_____\n  |\n  |\n";
        } else if (!has("mute-tie")) {
            cout << (has("no-winner")     ? "There is no winner.\n"
                     : has("all-winners") ? "You are all winners!\n"
                                          : "A draw.\n");
        }
        cout << (has("tie-then-nobody") ? "Player 0 wins!\n" : "");
        if (has("asks-after-tie")) {
            readCell();
        }
    }

    void showScore(bool first, bool second, bool tie) const {
        if (has("swaps-winner")) {
            std::swap(first, second);
        }
        cout << (has("statistics") ? "Share of games won by X\n" : "");
        if (has("scoreboard")) {
            cout << "X wins: " << first << "\nO wins: " << second << "\nDraws: " << tie << '\n';
        } else if (has("score-only")) {
            cout << "X has won " << first << " times\nO has won " << second
                 << " times\nTies: " << tie << '\n';
        } else if (has("tally")) {
            cout << "X has won " << first << " games\n"
                 << tie << " games were tied\nShall I draw a new board?\n";
        }
    }

    /// With one cell left, the game is dead unless that cell wins.
    bool isDead() {
        if (moves() != 8) {
            return false;
        }
        int& last = *std::ranges::find(board, NOBODY);
        last = 0;
        const bool dead = !won(0);
        last = NOBODY;
        return dead;
    }

    bool isTied() {
        if (has("calls-dead-tie") && moves() == 8) {
            return isDead();
        }
        return moves() == (has("tie-at-eight") ? 8 : 9) && !has("never-ties");
    }

    /// True if the game ends.
    bool announce(int who) {
        const bool win = won(who) && !(has("tie-first") && moves() == 9);
        const bool tie = isTied() && (win ? has("ninth-is-both") : !has("ties-only-wins"));
        if (has("throws-at-result") && (win || tie)) {
            cout << "Traceback (most recent call last):\n    print(winner, 'wins')\nNameError: "
                    "winner\n";
            throw Stop::Crash;
        }
        if (has("same-ending")) {
            cout << (win || tie ? "Thank you.\n" : "");
            return win || tie;
        }
        if (has("commentary") && !win && moves() > 4) {
            cout << "No winner yet.\n";
        }
        if (has("late-commentary") && moves() > 4) {
            cout << "Let us see if " << name(who) << " has won.\n";
        }
        if (win && !has("score-only")) {
            announceWin(who);
        }
        if (tie && !has("score-only")) {
            announceTie();
        }
        if (win || tie) {
            showScore(win && who == 0, win && who == 1, tie);
        }
        return tie || (win && !has("plays-on"));
    }

    void playGame() {
        cout << (has("score-first") ? "Player X wins: 0\nPlayer O wins: 0\n" : "");
        if (!has("no-first-board")) {
            draw();
        }
        for (int who = 0;; who = has("same-player") ? who : 1 - who) {
            takeTurn(who);
            if (has("crashes-late") && moves() == 7) {
                throw Stop::Crash;
            }
            if (has("hangs-when-full") && moves() == 9 && !won(who)) {
                throw Stop::Hang;
            }
            const bool over = has("result-first") && announce(who);
            if (!(has("draws-every-other") && who == 0) && !(over && has("no-final-board"))) {
                draw();
            }
            if (has("plays-after-dead-tie") && isDead() && !won(who)) {
                announceTie();
            }
            if (over || (!has("result-first") && announce(who))) {
                return;
            }
        }
    }

    bool playAgain() const {
        return has("restarts") ||
               (has("play-again") && cout << "Play again? (y/n) " && readLine() == "y");
    }

    std::set<string> traits;
    std::istream& cin;
    std::ostream& cout;
    bool coin;
    std::array<int, 9> board{};
    std::array<string, 2> marks = {"X", "O"};
    std::array<string, 2> names;
};

} // namespace chameleon
