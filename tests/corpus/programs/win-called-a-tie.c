// Bug: the result is chosen by a flag that is never set, so each win ends the game as a tie.
#include <stdio.h>
#include <stdlib.h>
char c[3][4] = {"___", "___", "___"};
int finished() {
    int i, winner = 0;
    for (i = 0; i < 3; i++) {
        if (c[i][0] != '_' && c[i][0] == c[i][1] && c[i][0] == c[i][2]) winner = 1;
        if (c[0][i] != '_' && c[0][i] == c[1][i] && c[0][i] == c[2][i]) winner = 1;
        if (c[0][i] != '_' && c[0][i] == c[1][1] && c[0][i] == c[2][2-i]) winner = 1;
    }
    return winner;
}
int main() {
    int winner = 0, moves = 0;
    char e[20];
    while (printf("%s\n%s\n%s\n", c[0], c[1], c[2]), !finished() && moves < 9) {
        printf("Cell for %c: ", moves % 2 ? 'O' : 'X');
        if (!fgets(e, 20, stdin)) return 0;
        int n = atoi(e) - 1;
        if (n >= 0 && n < 9 && c[n/3][n%3] == '_') c[n/3][n%3] = moves++ % 2 ? 'O' : 'X';
    }
    if (winner) printf("%c wins\n", moves % 2 ? 'X' : 'O');
    else printf("It is a tie\n");
}
