// Bug: a full board is not noticed, so the game asks for a tenth move. Moves are typed as 1,2.
#include <stdio.h>
int main() {
    char m[4][4], s[60], p = 'o';
    int rows[2][4] = {0}, cols[2][4] = {0}, down[2] = {0}, up[2] = {0}, r, c, over = 0;
    for (r = 0; r < 16; r++) m[r/4][r%4] = '*';
    for (;;) {
        puts("  1 2 3");
        for (r = 1; r <= 3; r++) printf("%d %c %c %c\n", r, m[r][1], m[r][2], m[r][3]);
        if (over) break;
        p = p == 'x' ? 'o' : 'x';
        for (;;) {
            printf("%c: type row,column > ", p);
            if (!fgets(s, 60, stdin)) return 0;
            if (sscanf(s, "%d,%d", &r, &c) == 2 && r > 0 && r < 4 && c > 0 && c < 4 && m[r][c] == '*') break;
            puts("not allowed");
        }
        m[r][c] = p;
        int i = p == 'x';
        over = ++rows[i][r] == 3 || ++cols[i][c] == 3 || (r == c && ++down[i] == 3) || (r + c == 4 && ++up[i] == 3);
    }
    printf("%c is the winner\n", p);
}
