// Bug: the result is looked for only once a round, so the computer moves after it has lost.
#include <iostream>
#include <random>
#include <sstream>
#include <string>
using namespace std;

string g(9, ' ');

bool won(char m) {
    for (string l : {"012", "345", "678", "036", "147", "258", "048", "246"})
        if (g[l[0] - '0'] == m && g[l[1] - '0'] == m && g[l[2] - '0'] == m) return true;
    return false;
}

void show() {
    for (int r = 0; r < 9; r += 3) cout << '[' << g[r] << "][" << g[r + 1] << "][" << g[r + 2] << "]\n";
}

int main() {
    random_device device;
    mt19937 dice(device());
    show();
    while (!won('X') && !won('O') && g.find(' ') != string::npos) {
        int r = 0, c = 0;
        string line;
        cout << "Row and column: ";
        if (!getline(cin, line)) return 0;
        if (!(istringstream(line) >> r >> c) || r < 1 || r > 3 || c < 1 || c > 3 || g[r * 3 + c - 4] != ' ') {
            cout << "Try again.\n";
            continue;
        }
        g[r * 3 + c - 4] = 'X';
        while (g.find(' ') != string::npos) {
            if (char& cell = g[dice() % 9]; cell == ' ') {
                cell = 'O';
                break;
            }
        }
        show();
    }
    cout << (won('X') ? "X wins\n" : won('O') ? "O wins\n" : "Tie\n");
}
