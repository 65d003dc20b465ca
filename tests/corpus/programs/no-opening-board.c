// Bug: no board before the first move. The last free cell is filled without asking.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main() {
    char b[] = "_________", s[20];
    for (int t = 0; t < 9; t++) {
        int k = t == 8 ? strchr(b, '_') - b : -1;
        while (k < 0 || k > 8 || b[k] != '_') {
            printf("%c, cell (1-9): ", "XO"[t % 2]);
            if (!fgets(s, 20, stdin)) return 0;
            k = atoi(s) - 1;
        }
        char m = b[k] = "XO"[t % 2];
        for (int i = 0; i < 9; i += 3) printf("%c|%c|%c\n", b[i], b[i+1], b[i+2]);
        for (char *l = "abcdefghiadgbehcfiaeiceg"; *l; l += 3)
            if (b[l[0]-'a'] == m && b[l[1]-'a'] == m && b[l[2]-'a'] == m) { printf("%c wins\n", m); return 0; }
    }
    puts("Draw");
}
