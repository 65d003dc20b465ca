// Bug: the board is never drawn, so the way to type moves is learned from wins.
#include <stdio.h>
#include <stdlib.h>
int magic[] = {0, 2, 7, 6, 9, 5, 1, 4, 3, 8}, owner[10];
int fifteen(int p) {
    for (int a = 1; a < 10; a++)
        for (int b = 1; b < a; b++)
            for (int c = 1; c < b; c++)
                if (owner[a] == p && owner[b] == p && owner[c] == p && magic[a] + magic[b] + magic[c] == 15) return 1;
    return 0;
}
int main() {
    char s[25];
    int made = 0;
    while (made < 9) {
        char p = made % 2 ? 'O' : 'X';
        printf("%c, enter a position from 1 to 9: ", p);
        if (!fgets(s, 25, stdin)) return 0;
        int n = atoi(s);
        if (n < 1 || n > 9 || owner[n]) { puts("Invalid"); continue; }
        owner[n] = p;
        made++;
        if (fifteen(p)) { printf("%c wins\n", p); return 0; }
    }
    puts("Tie game");
}
