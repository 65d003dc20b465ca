// Heuristic: each move begins with the player's number, and a free cell 0 looks like a mark.
#include <stdio.h>
#include <stdlib.h>
char m[] = "012345678";
int digit(const char *prompt) {
    char s[16];
    printf("%s", prompt);
    if (scanf("%15s", s) != 1) exit(0);
    return s[1] || s[0] < '0' || s[0] > '8' ? -1 : s[0] - '0';
}
int main() {
    int w[] = {12, 345, 678, 36, 147, 258, 48, 246}, due = 1, total = 0;
    while (1) {
        for (int i = 0; i < 9; i++) printf("%c%s", m[i], i % 3 == 2 ? "\n" : " / ");
        for (int i = 0; i < 8; i++)
            if (m[w[i] / 100] == m[w[i] % 10] && m[w[i] / 10 % 10] == m[w[i] % 10]) return printf("Player %d wins\n", 3 - due) < 0;
        if (total == 9) return puts("Draw") < 0;
        while (digit("Which player are you? ") != due) puts("Wait for your turn");
        int k;
        while ((k = digit("Cell: ")) < 0 || m[k] > '8') puts("Not that one");
        m[k] = due == 1 ? 'x' : 'o';
        due = 3 - due;
        total++;
    }
}
