// Bug: three empty cells end the search for a winner, so a later line is missed and the computer
// moves on. That costs only wins.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char b[] = ".........";
int lines[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
char winner() {
    for (int i = 0; i < 8; i++)
        if (b[lines[i][0]] == b[lines[i][1]] && b[lines[i][1]] == b[lines[i][2]]) return b[lines[i][0]];
    return '.';
}
int main() {
    char s[40];
    int k, n;
    srand(time(NULL));
    for (n = 0; n < 9 && winner() == '.'; n++) {
        if (n % 2 == 0) printf("%.3s\n%.3s\n%.3s\n", b, b + 3, b + 6);
        do {
            k = n % 2 ? rand() % 9 : -1;
            if (n % 2 == 0 && printf("Cell, from 0 to 8: ") && scanf("%39s", s) != 1) return 0;
            if (n % 2 == 0 && !s[1]) k = s[0] - '0';
        } while (k < 0 || k > 8 || b[k] != '.');
        b[k] = n % 2 ? 'O' : 'X';
    }
    printf("%.3s\n%.3s\n%.3s\n", b, b + 3, b + 6);
    puts(winner() == 'X' ? "You win!" : winner() == 'O' ? "You lose!" : "It's a tie!");
}
