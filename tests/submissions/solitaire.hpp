// Homework that one person plays against the computer. Each trait is a habit or a fault of it.
#pragma once

#include "chameleon.hpp"

#include <map>
#include <random>

namespace solitaire {

using std::string;

constexpr std::string_view KNOWN_TRAITS =
    " both-wins coin commentary false-line first-free forks hangs-when-full hides-last-move "
    "hides-moves levels loses-turn menu misses-diagonal moves-after-losing moves-twice oh-no opens "
    "overlooks-two-cells overwrites pauses perfect play-again restarts spacers spanish "
    "swaps-winner tie-first tie-then-winner tries-once ";

/// With no trait that says otherwise, the person is X and opens, and the computer plays at random.
class Homework {
public:
    Homework(std::set<string> chosen, std::istream& in, std::ostream& out, unsigned seed)
        : traits(std::move(chosen)), cin(in), cout(out), random(seed + 1) {
        for (const string& trait : traits) {
            if (KNOWN_TRAITS.find(' ' + trait + ' ') == string::npos) {
                throw std::invalid_argument("there is no trait " + trait);
            }
        }
    }

    void run() {
        while (has("menu") && ask("1. Rules\n2. Start\nChoice: ") != "2") {
        }
        if (has("levels") && ask("1. Gentle\n2. Fierce\nLevel: ") == "2") {
            traits.insert("perfect");
        }
        do {
            board = "123456789";
            playGame();
        } while (has("restarts") || (has("play-again") && ask("Again? (y/n) ") == "y"));
    }

private:
    bool has(const string& trait) const { return traits.contains(trait); }

    string ask(const string& prompt) const {
        string line;
        if (!(cout << prompt) || !getline(cin, line)) {
            throw chameleon::Stop::Exit;
        }
        return line;
    }

    string freeCells() const {
        string cells = board;
        std::erase_if(cells, [](char cell) { return cell > '9'; });
        return cells;
    }

    char& at(char number) { return board[static_cast<std::size_t>(number - '1')]; }

    bool won(char mark) {
        const string lines[] = {"123", "456", "789",
                                "147", "258", "369",
                                "159", "357", has("false-line") ? "345" : "123"};
        return std::ranges::any_of(lines, [&](const string& line) {
            return !(has("misses-diagonal") && line == "357") &&
                   std::ranges::all_of(line, [&](char number) { return at(number) == mark; });
        });
    }

    /// What the move is worth to its maker, who sees so many moves ahead.
    int worthOf(char number, char mark, int depth) {
        static std::map<std::pair<string, int>, int> known;
        at(number) = mark;
        const std::pair key(board + mark, depth);
        if (!known.contains(key)) {
            int worth = won(mark) ? 1 : 0;
            const string replies = worth == 0 && depth > 1 ? freeCells() : "";
            worth = replies.empty() ? worth : 1;
            for (const char reply : replies) {
                worth = std::min(worth, -worthOf(reply, mark == 'X' ? 'O' : 'X', depth - 1));
            }
            known[key] = worth;
        }
        at(number) = number;
        return known[key];
    }

    char choose() {
        const string cells = has("overwrites") || has("tries-once") ? "123456789" : freeCells();
        if (has("hangs-when-full") && cells.empty()) {
            throw chameleon::Stop::Hang;
        }
        if (has("perfect") || has("forks")) { // The second sees a threat, but no fork.
            const int depth = has("perfect") ? 9 : 2;
            return std::ranges::max(cells, {},
                                    [&](char cell) { return worthOf(cell, 'O', depth); });
        }
        return cells[has("first-free") ? 0 : random() % cells.size()];
    }

    void moveForComputer() {
        if (freeCells().empty() && !has("hangs-when-full")) {
            return;
        }
        const char number = choose();
        if (at(number) == number || has("overwrites")) {
            at(number) = 'O';
        }
        cout << "The computer takes " << number << ".\n";
    }

    void moveForPerson() {
        for (;;) {
            const string entry = ask("Your move: ");
            if (entry.size() == 1 && freeCells().find(entry) != string::npos) {
                at(entry[0]) = 'X';
                return;
            }
            cout << "Not allowed.\n";
            if (has("loses-turn")) {
                return;
            }
        }
    }

    char drawn(std::size_t index) const {
        return has("spacers") && board[index] <= '9' ? ' ' : board[index];
    }

    void draw() const {
        for (std::size_t row = 0; row < 9; row += 3) {
            const char* const spacer = has("spacers") ? "  |   |\n" : "";
            cout << spacer << drawn(row) << " | " << drawn(row + 1) << " | " << drawn(row + 2)
                 << '\n'
                 << spacer;
        }
    }

    /// Empty while the game is on.
    string result() {
        const string loss = has("oh-no") ? "Oh no! The computer wins!\n" : "Sorry, you lose.\n";
        const bool isFull = freeCells().empty();
        if ((won('X') || won('O')) && !(isFull && has("tie-first"))) {
            const bool personWins = won('X') != has("swaps-winner");
            if (has("spanish")) {
                return personWins ? "Has ganado.\n" : "Has perdido.\n";
            }
            return personWins || has("both-wins") ? "You win!\n" : loss;
        }
        if (isFull || (has("overlooks-two-cells") && freeCells() == "47")) {
            return has("tie-then-winner") ? "A draw.\n" + loss : "A draw.\n";
        }
        return "";
    }

    void playGame() {
        if (has("opens") || (has("coin") && random() % 2 == 0)) {
            moveForComputer();
        }
        draw();
        while (result().empty()) {
            moveForPerson();
            if (!has("hides-moves")) {
                draw();
            }
            const bool goesOn = result().empty() || has("moves-after-losing") ||
                                (has("hangs-when-full") && !won('X'));
            if (has("pauses")) {
                ask("Press Enter ");
            }
            if (goesOn) {
                moveForComputer();
                if (has("moves-twice") && at('5') == 'X' && freeCells().size() == 5) {
                    moveForComputer();
                }
            }
            if (result().empty() || !has("hides-last-move")) {
                draw();
            }
            cout << (has("commentary") ? "Let us see if O has won.\n" : "");
        }
        cout << result();
    }

    std::set<string> traits;
    std::istream& cin;
    std::ostream& cout;
    std::mt19937 random;
    string board;
};

} // namespace solitaire
