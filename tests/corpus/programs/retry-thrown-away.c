// Bug: a wrong row or column is asked for again, but the new answer is thrown away.
#include <stdio.h>
#include <stdlib.h>
char g[3][3] = {"---", "---", "---"};
int get(char *what) {
    char s[20];
    printf("%s: ", what);
    if (!fgets(s, 20, stdin)) exit(0);
    if (atoi(s) >= 1 && atoi(s) <= 3) return atoi(s) - 1;
    get(what);
    return 0;
}
int main() {
    for (int n = 0, won = 0;;) {
        for (int i = 0; i < 3; i++) printf("%c %c %c\n", g[i][0], g[i][1], g[i][2]);
        if (won) { printf("%c wins\n", won); break; }
        if (n == 9) { puts("Tie"); break; }
        int r = get("Row"), c = get("Column");
        if (g[r][c] != '-') continue;
        char m = g[r][c] = n++ % 2 ? 'O' : 'X';
        if (g[r][0] + g[r][1] + g[r][2] == 3 * m || g[0][c] + g[1][c] + g[2][c] == 3 * m ||
            g[0][0] + g[1][1] + g[2][2] == 3 * m || g[0][2] + g[1][1] + g[2][0] == 3 * m) won = m;
    }
}
