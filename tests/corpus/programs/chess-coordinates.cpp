// Heuristic: moves such as b2, with rows counted from the bottom, on a box-drawn board.
#include <cstdio>
#include <cstring>
struct Game {
    char at[3][3];
    Game() { memset(at, ' ', 9); }
    void print() {
        for (int y = 2; y >= 0; y--) printf("%d │ %c │ %c │ %c │\n  ├───┼───┼───┤\n", y + 1, at[0][y], at[1][y], at[2][y]);
        puts("    a   b   c");
    }
    bool completes(int x, int y) {
        int h = 0, v = 0, d = 0, e = 0;
        for (int i = 0; i < 3; i++) {
            h += at[i][y] == at[x][y]; v += at[x][i] == at[x][y];
            d += at[i][i] == at[x][y]; e += at[i][2-i] == at[x][y];
        }
        return h == 3 || v == 3 || d == 3 || e == 3;
    }
};
int main() {
    Game game;
    game.print();
    char s[20];
    for (int ply = 0; printf("Player %s, your square: ", ply % 2 ? "Two" : "One"), scanf("%19s", s) == 1;) {
        unsigned x = s[0] - 'a', y = s[1] - '1';
        if (strlen(s) != 2 || x > 2 || y > 2 || game.at[x][y] != ' ') { puts("Illegal."); continue; }
        game.at[x][y] = "XO"[ply % 2];
        game.print();
        if (game.completes(x, y)) { printf("Player %s is victorious\n", ply % 2 ? "Two" : "One"); break; }
        if (++ply == 9) { puts("Drawn game"); break; }
    }
}
