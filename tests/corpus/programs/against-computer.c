// Heuristic: a program that answers each move with its own cannot be graded.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char z[] = "         ";
void show() { for (char *r = z; *r; r += 3) printf("| %c | %c | %c |\n", r[0], r[1], r[2]); }
void check(char m, char *say) {
    int from[] = {0, 3, 6, 0, 1, 2, 0, 2}, by[] = {1, 1, 1, 3, 3, 3, 4, 2};
    for (int i = 0; i < 8; i++)
        if (z[from[i]] == m && z[from[i] + by[i]] == m && z[from[i] + 2 * by[i]] == m) { show(); puts(say); exit(0); }
    if (!strchr(z, ' ')) { show(); puts("Tie"); exit(0); }
}
int main() {
    char s[20];
    while (show(), printf("Your move (1-9): "), fgets(s, 20, stdin)) {
        int n = atoi(s);
        if (n < 1 || n > 9 || z[n-1] != ' ') continue;
        z[n-1] = 'X';
        check('X', "You win");
        *strrchr(z, ' ') = 'O';
        check('O', "I win");
    }
}
