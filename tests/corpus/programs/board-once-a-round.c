// Bug: the board is drawn once a round, so O plays without seeing the move of X.
#include <stdio.h>
#include <stdlib.h>
char t[3][3] = {"123", "456", "789"};
void take(char who) {
    char s[20];
    int n;
    printf("Square for %c: ", who);
    if (scanf("%19s", s) != 1) exit(0);
    n = atoi(s) - 1;
    if (n < 0 || n > 8 || t[n/3][n%3] > '9') { puts("Once more."); take(who); return; }
    t[n/3][n%3] = who;
    for (n = 0; n < 3; n++)
        if (t[n][0] + t[n][1] + t[n][2] == 3 * who || t[0][n] + t[1][n] + t[2][n] == 3 * who ||
            t[n][0] + t[1][1] + t[2-n][2] == 3 * who) { printf("%c is the winner\n", who); exit(0); }
}
int main() {
    for (int round = 1;; round++) {
        for (int i = 0; i < 3; i++) printf(" %c | %c | %c\n", t[i][0], t[i][1], t[i][2]);
        take('X');
        if (round == 5) break;
        take('O');
    }
    puts("Draw");
}
