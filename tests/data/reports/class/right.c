#include <stdio.h>

int wins(const char* b, char m) {
    for (int i = 0; i < 3; ++i) {
        if (b[3 * i] == m && b[3 * i + 1] == m && b[3 * i + 2] == m) return 1;
        if (b[i] == m && b[i + 3] == m && b[i + 6] == m) return 1;
    }
    return b[4] == m && ((b[0] == m && b[8] == m) || (b[2] == m && b[6] == m));
}

int main(void) {
    char b[] = ".........";
    puts("...\n...\n...");
    for (int turn = 0;;) {
        const char mark = "XO"[turn % 2];
        int cell = 0;
        printf("%c, your cell (1-9): ", mark);
        if (scanf("%d", &cell) == EOF) return 1;
        if (cell < 1 || cell > 9 || b[cell - 1] != '.') {
            scanf("%*[^\n]");
            puts("Invalid move.");
            continue;
        }
        b[cell - 1] = mark;
        printf("\n%.3s\n%.3s\n%.3s\n", b, b + 3, b + 6);
        if (wins(b, mark)) return printf("%c wins!\n", mark) < 0;
        if (++turn == 9) return puts("It is a tie.") < 0;
    }
}
