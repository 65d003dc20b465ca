// Heuristic: moves are compass points, which is no known way of typing them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char b[] = ".........";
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
    char *points[] = {"NW", "N", "NE", "W", "MID", "E", "SW", "S", "SE"}, s[40];
    while (scanf("%39s", s) == 1) {
        for (int k = 0; k < 9; k++)
            if (strcmp(s, points[k]) == 0 && b[k] == '.') return k;
        printf("Use a free compass point: ");
    }
    exit(0);
}
int main() {
    draw();
    for (int n = 1; n <= 9; n++) {
        char p = n % 2 ? 'X' : 'O';
        printf("%c, your move: ", p);
        b[ask()] = p;
        draw();
        if (won(p)) { printf("%c wins!\n", p); return 0; }
    }
    puts("It is a draw");
}
