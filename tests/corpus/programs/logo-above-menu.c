// Heuristic: a board as a logo makes the menu look like a prompt for a move, and any key in a wrong
// guess works the menu. The rules are right, and a move is a row and a column with nothing between.
#include <stdio.h>
#include <string.h>
char b[] = "_________";
void draw(const char *cells) {
    for (int i = 0; i < 9; i += 3) printf("%c|%c|%c\n", cells[i], cells[i + 1], cells[i + 2]);
}
int won(char p) {
    for (int i = 0; i < 3; i++) {
        if (b[3 * i] == p && b[3 * i + 1] == p && b[3 * i + 2] == p) return 1;
        if (b[i] == p && b[i + 3] == p && b[i + 6] == p) return 1;
    }
    return b[4] == p && ((b[0] == p && b[8] == p) || (b[2] == p && b[6] == p));
}
int main() {
    char key = 0, s[40];
    draw("XOOOXOOOX");
    while (key != '2') {
        if (key == '1') draw(b);
        puts("Press 1 to see the board, or 2 to play");
        if (scanf(" %c", &key) != 1) return 0;
    }
    for (int n = 0; n < 9;) {
        draw(b);
        printf("%c to move: ", "XO"[n % 2]);
        if (scanf("%39s", s) != 1) return 0;
        int k = (s[0] - '1') * 3 + s[1] - '1';
        if (strlen(s) != 2 || strspn(s, "123") != 2 || b[k] != '_') continue;
        b[k] = "XO"[n++ % 2];
        if (won(b[k])) return !printf("%c wins\n", b[k]);
    }
    puts("Draw");
}
