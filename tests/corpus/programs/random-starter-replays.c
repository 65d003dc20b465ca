// Heuristic: either mark may start, and the next game follows at once, so its board is read swapped too.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char b[] = "123456789";
void draw() {
    for (int i = 0; i < 9; i += 3) printf(" %c | %c | %c\n", b[i], b[i + 1], b[i + 2]);
}
int won(char p) {
    for (int i = 0; i < 3; i++) {
        if (b[3 * i] == p && b[3 * i + 1] == p && b[3 * i + 2] == p) return 1;
        if (b[i] == p && b[i + 3] == p && b[i + 6] == p) return 1;
    }
    return b[4] == p && ((b[0] == p && b[8] == p) || (b[2] == p && b[6] == p));
}
int ask() {
    char s[40];
    while (scanf("%39s", s) == 1) {
        int k = s[1] ? -1 : s[0] - '1';
        if (k >= 0 && k < 9 && b[k] != 'X' && b[k] != 'O') return k;
        printf("Try another: ");
    }
    exit(0);
}
int main() {
    srand(time(NULL) + clock());
    char p = rand() % 2 ? 'X' : 'O';
    while (1) {
        int over = 0;
        for (int i = 0; i < 9; i++) b[i] = '1' + i;
        draw();
        for (int n = 1; n <= 9 && !over; n++) {
            printf("%c, your move: ", p);
            b[ask()] = p;
            draw();
            over = won(p);
            if (over) printf("%c wins!\n", p);
            p = p == 'X' ? 'O' : 'X';
        }
        if (!over) puts("It is a draw");
    }
}
