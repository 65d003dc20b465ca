// Bug: the diagonal from the top right is never checked.
#include <stdio.h>
char b[3][3] = {"   ", "   ", "   "};
int won(char p) {
    for (int i = 0; i < 3; i++) {
        if (b[i][0] == p && b[i][1] == p && b[i][2] == p) return 1;
        if (b[0][i] == p && b[1][i] == p && b[2][i] == p) return 1;
    }
    return b[0][0] == p && b[1][1] == p && b[2][2] == p;
}
int main() {
    char p = 'X';
    int n = 0, r, c;
    while (1) {
        for (r = 0; r < 3; r++) printf(" %c | %c | %c\n-----------\n", b[r][0], b[r][1], b[r][2]);
        if (won('X') || won('O')) { printf("%c wins!\n", won('X') ? 'X' : 'O'); break; }
        if (n == 9) { puts("It's a tie."); break; }
        printf("%c, row and column (1-3): ", p);
        int got = scanf("%d %d", &r, &c);
        if (got == EOF) break;
        if (got != 2) { scanf("%*[^\n]"); puts("Numbers please."); continue; }
        if (r < 1 || r > 3 || c < 1 || c > 3 || b[r-1][c-1] != ' ') { puts("Bad move."); continue; }
        b[r-1][c-1] = p;
        n++;
        p = p == 'X' ? 'O' : 'X';
    }
}
