// Heuristic: the next game starts straight after the result, and any key starts the first.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void put(char *a) { for (; *a; a += 3) printf(" %c  %c  %c\n", a[0], a[1], a[2]); }
int main() {
    char a[10] = "123456789", s[20];
    int n = 0;
    puts("Press any key to begin");
    fgets(s, 20, stdin);
    put(a);
    while (printf("Where does %c go? ", "XO"[n & 1]), fgets(s, 20, stdin)) {
        int k = atoi(s) - 1, r = k - k % 3;
        if (k < 0 || k > 8 || a[k] != '1' + k) { puts("Not there"); continue; }
        char p = a[k] = "XO"[n++ & 1];
        put(a);
        if ((a[r] == a[r+1] && a[r] == a[r+2]) || (a[(k+3) % 9] == p && a[(k+6) % 9] == p) ||
            (a[0] == a[4] && a[4] == a[8]) || (a[2] == a[4] && a[4] == a[6])) printf("%c wins this one!\n", p);
        else if (n == 9) puts("This one is a draw!");
        else continue;
        n = 0;
        put(strcpy(a, "123456789"));
    }
}
