// Bug: a taken cell is overwritten. The players' numbers are only in a legend.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char s[] = "0123456789";
#define SAME(a, b, c) (s[a] == s[b] && s[b] == s[c])
int main(void) {
    char in[50];
    int who = 1;
    puts("Player 1 is X and Player 2 is O");
    for (;;) {
        printf("\n%c|%c|%c\n%c|%c|%c\n%c|%c|%c\n", s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9]);
        if (SAME(1,2,3) || SAME(4,5,6) || SAME(7,8,9) || SAME(1,4,7) || SAME(2,5,8) ||
            SAME(3,6,9) || SAME(1,5,9) || SAME(3,5,7))
            return !printf("Player %d won\n", 3 - who);
        if (!strpbrk(s, "123456789")) return !puts("Draw");
        printf("Pick a square: ");
        if (!fgets(in, 50, stdin)) return 0;
        int k = atoi(in);
        if (k >= 1 && k <= 9) {
            s[k] = who == 1 ? 'X' : 'O';
            who = 3 - who;
        } else puts("No such square");
    }
}
