// Heuristic: cells are numbered from 0 and O is drawn as a zero, so cell 0 may be free or marked.
#include <stdio.h>
#include <stdlib.h>
char b[] = "012345678";
int used[9];
void draw() {
    for (int i = 0; i < 9; i += 3) printf(" %c | %c | %c\n", b[i], b[i + 1], b[i + 2]);
}
int won(char p) {
    for (int i = 0; i < 3; i++) {
        if (used[3 * i] && b[3 * i] == p && b[3 * i + 1] == p && b[3 * i + 2] == p) return 1;
        if (used[i] && b[i] == p && b[i + 3] == p && b[i + 6] == p) return 1;
    }
    return b[4] == p && ((used[0] && b[0] == p && b[8] == p) || (b[2] == p && b[6] == p));
}
int ask() {
    char s[40];
    while (scanf("%39s", s) == 1) {
        int k = s[1] ? -1 : s[0] - '0';
        if (k >= 0 && k < 9 && !used[k]) return k;
        printf("Try another: ");
    }
    exit(0);
}
int main() {
    draw();
    for (int n = 1; n <= 9; n++) {
        char p = n % 2 ? 'X' : '0';
        printf("Player %d, your move: ", 2 - n % 2);
        int k = ask();
        b[k] = p;
        used[k] = 1;
        draw();
        if (won(p)) { printf("Player %d wins!\n", 2 - n % 2); return 0; }
    }
    puts("It is a draw");
}
