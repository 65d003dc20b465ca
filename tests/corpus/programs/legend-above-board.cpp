// Bug: the player's number goes up before the winner is named, so Player 3 can win.
#include <iostream>
#include <string>
using namespace std;

string cells = "123456789";

void show() {
    cout << "Player 1 has X, Player 2 has 0\n";
    for (int i = 0; i < 9; i += 3)
        cout << cells[i] << " | " << cells[i + 1] << " | " << cells[i + 2] << "\n";
}

bool same(int first, int step) {
    return cells[first] == cells[first + step] && cells[first] == cells[first + 2 * step];
}

int main() {
    int player = 1;
    show();
    for (int made = 0; made < 9;) {
        if (player == 3) player = 1;
        cout << "Player " << player << ", which square? ";
        string typed;
        if (!getline(cin, typed)) return 0;
        if (typed.size() != 1 || typed[0] < '1' || typed[0] > '9' || cells[typed[0] - '1'] != typed[0]) {
            cout << "Not that one.\n";
            continue;
        }
        cells[typed[0] - '1'] = player == 1 ? 'X' : '0';
        made++;
        player++;
        show();
        if (same(0, 1) || same(3, 1) || same(6, 1) || same(0, 3) || same(1, 3) || same(2, 3) ||
            same(0, 4) || same(2, 2)) {
            cout << "Player " << player << " wins\n";
            return 0;
        }
    }
    cout << "A draw\n";
}
