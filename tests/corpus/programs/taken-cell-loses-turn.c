// Bug: a taken cell costs the turn. Free cells are wider than marks, and split by spaces only.
#include <stdio.h>
int w[3][3];
int main() {
    const char *look[] = {"free", "X", "O"};
    char text[40];
    int p = 1, r = 0, c = 0, used = 0;
    puts("X: player 1, O: player 2");
    for (;;) {
        for (int i = 0; i < 3; i++) printf("%s %s %s\n", look[w[i][0]], look[w[i][1]], look[w[i][2]]);
        int won = (w[r][0] & w[r][1] & w[r][2]) | (w[0][c] & w[1][c] & w[2][c]) | (w[1][1] & ((w[0][0] & w[2][2]) | (w[0][2] & w[2][0])));
        if (won) { printf("Player %d wins\n", won); break; }
        if (used == 9) { puts("Draw"); break; }
        do {
            printf("Enter row, column: ");
            if (!fgets(text, 40, stdin)) return 0;
        } while (sscanf(text, "%d, %d", &r, &c) != 2 || r < 0 || r > 2 || c < 0 || c > 2);
        if (w[r][c]) puts("Taken!");
        else w[r][c] = p, used++;
        p = 3 - p;
    }
}
