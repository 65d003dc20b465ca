// Bug: wins and ties all end in the same words.
#include <stdio.h>
#include <stdlib.h>
char a = '1', b = '2', c = '3', d = '4', e = '5', f = '6', g = '7', h = '8', i = '9';
char *all[] = {&a, &b, &c, &d, &e, &f, &g, &h, &i};
int main() {
    char s[20];
    int k = 0;
    while (1) {
        printf("%c %c %c\n%c %c %c\n%c %c %c\n", a, b, c, d, e, f, g, h, i);
        if ((a == b && b == c) || (d == e && e == f) || (g == h && h == i) || (a == d && d == g)) break;
        if ((b == e && e == h) || (c == f && f == i) || (a == e && e == i) || (c == e && e == g) || k == 9) break;
        printf("Move: ");
        if (!fgets(s, 20, stdin)) break;
        int n = atoi(s);
        if (n > 0 && n < 10 && *all[n-1] <= '9') *all[n-1] = k++ % 2 ? 'O' : 'X';
    }
    puts("Game over");
}
