// Bug: a typo in the table of lines adds one that is bent, and ends games early.
#include <cstdio>
const int LINES[][3] = {{1,2,3}, {4,5,6}, {7,8,9}, {1,4,7}, {2,5,8}, {3,6,9}, {1,5,9}, {3,5,7}, {3,5,8}};
enum Piece { NONE = '#', CROSS = 'X', NOUGHT = 'O' };
Piece cells[10];
Piece winner() {
    for (auto& l : LINES)
        if (cells[l[0]] != NONE && cells[l[0]] == cells[l[1]] && cells[l[1]] == cells[l[2]]) return cells[l[0]];
    return NONE;
}
int main() {
    for (Piece& p : cells) p = NONE;
    for (int placed = 0;;) {
        for (int i = 1; i <= 9; i++) printf("%2c%s", cells[i], i % 3 ? "" : "\n");
        if (winner() != NONE) return printf("Well done, %c wins\n", winner()), 0;
        if (placed == 9) return puts("A tie"), 0;
        Piece now = placed % 2 ? NOUGHT : CROSS;
        printf("%c> ", now);
        int at = 0;
        if (scanf("%d", &at) == EOF) return 0;
        scanf("%*[^\n]");
        if (at >= 1 && at <= 9 && cells[at] == NONE) cells[at] = now, placed++;
        else puts("?");
    }
}
