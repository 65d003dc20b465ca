// Heuristic: the first choice of a menu leads to the computer, and the second to a game for two.
#include <stdio.h>
#include <stdlib.h>
char f[3][3] = {"...", "...", "..."};
int number(char *prompt) {
    char s[30];
    fputs(prompt, stdout);
    if (!fgets(s, sizeof s, stdin)) exit(0);
    return atoi(s);
}
void paint() { for (int y = 0; y < 3; y++) printf("%c %c %c\n", f[y][0], f[y][1], f[y][2]); }
int main() {
    int mode = number("1) Practice\n2) Match\nMode: ");
    paint();
    for (int n = 0; n < 9; n++) {
        int k = 8, m = n % 2 ? 'O' : 'X';
        if (mode != 2 && m == 'O') while (f[k/3][k%3] != '.') k--;
        else do k = number("Cell: ") - 1; while (k < 0 || k > 8 || f[k/3][k%3] != '.');
        f[k/3][k%3] = m;
        paint();
        int a = 1, b = 1, c = 1, d = 1;
        for (int i = 0; i < 3; i++) a &= f[k/3][i] == m, b &= f[i][k%3] == m, c &= f[i][i] == m, d &= f[i][2-i] == m;
        if (a || b || c || d) { printf("%c has won\n", m); return 0; }
    }
    puts("Nobody has won");
}
