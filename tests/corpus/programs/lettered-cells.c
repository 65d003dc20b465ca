// Heuristic: cells named a to i, after a key that the welcome offers.
#include <stdio.h>
#include <string.h>
int main() {
    char sq[] = "abcdefghi", in[40] = "";
    const char *wins[] = {"abc", "def", "ghi", "adg", "beh", "cfi", "aei", "ceg"};
    while (in[0] != 'S') {
        printf("Welcome! Type [S] to start: ");
        if (!fgets(in, 40, stdin)) return 0;
    }
    for (int done = 0;;) {
        for (int i = 0; i < 9; i++) printf("(%c)%s", sq[i], i % 3 == 2 ? "\n" : "");
        for (int i = 0; i < 8; i++) {
            char f = sq[wins[i][0] - 'a'];
            if (f == sq[wins[i][1] - 'a'] && f == sq[wins[i][2] - 'a']) { printf("Winner: %c\n", f); return 0; }
        }
        if (done == 9) { puts("Winner: -"); return 0; }
        printf("%c, the letter of your square: ", "XO"[done % 2]);
        if (!fgets(in, 40, stdin)) return 0;
        if (in[0] >= 'a' && in[0] <= 'i' && sq[in[0] - 'a'] == in[0]) sq[in[0] - 'a'] = "XO"[done++ % 2];
        else puts("That one is not free");
    }
}
