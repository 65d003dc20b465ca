// Bug: the branch for the middle row forgets to draw.
#include <stdio.h>
#include <stdlib.h>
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
    draw();
    for (int n = 1; n <= 9; n++) {
        char p = n % 2 ? 'X' : 'O';
        printf("%c, your move: ", p);
        int k = ask();
        if (k < 3) { b[k] = p; draw(); }
        else if (k < 6) { b[k] = p; }
        else { b[k] = p; draw(); }
        if (won(p)) { printf("%c wins!\n", p); return 0; }
    }
    puts("It is a draw");
}
