// Bug: cin is never cleared, so a letter repeats the prompt for ever. It asks to play again.
#include <iostream>
using namespace std;
int main() {
    char again = 'y';
    while (again == 'y') {
        char a[3][3] = {{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}}, winner = 0;
        for (int turn = 0;; turn++) {
            cout << string(30, '\n');
            for (auto& r : a) cout << r[0] << " | " << r[1] << " | " << r[2] << endl;
            if (winner || turn == 9) break;
            char p = turn % 2 == 0 ? 'X' : 'O';
            int x = 0, y = 0;
            do {
                cout << "Player " << p << " row: ";
                cin >> x;
                cout << "Player " << p << " column: ";
                cin >> y;
            } while (x < 1 || x > 3 || y < 1 || y > 3 || a[x-1][y-1] != ' ');
            a[x-1][y-1] = p;
            for (int i = 0; i < 3; i++)
                if ((a[i][0] == p && a[i][1] == p && a[i][2] == p) || (a[0][i] == p && a[1][i] == p && a[2][i] == p) ||
                    (a[0][i] == p && a[1][1] == p && a[2][2-i] == p)) winner = p;
        }
        if (winner) cout << winner << " won the game.\n";
        else cout << "You are both winners!\n";
        cout << "Play again? (y/n) ";
        if (!(cin >> again)) break;
    }
}
