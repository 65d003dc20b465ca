// Heuristic: the mark is asked for with every move.
#include <stdio.h>
#include <stdlib.h>
char p[11] = " _________";
int full(int a, int d) { return p[a] != '_' && p[a] == p[a+d] && p[a] == p[a+d+d]; }
int main() {
    char mark[20], where[20];
    int turns = 0;
    do {
        printf("%c %c %c\n%c %c %c\n%c %c %c\n", p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9]);
        if (full(1,1) + full(4,1) + full(7,1) + full(1,3) + full(2,3) + full(3,3) + full(1,4) + full(3,2)) {
            printf("%s wins\n", mark);
            return 0;
        }
        if (turns == 9) break;
        printf("Are you X or O? ");
        if (scanf("%19s", mark) != 1) return 0;
        if (mark[0] != "XO"[turns % 2]) { puts("It is not your go"); continue; }
        printf("Which position? ");
        if (scanf("%19s", where) != 1) return 0;
        int w = atoi(where);
        if (w >= 1 && w <= 9 && p[w] == '_') p[w] = mark[0], turns++;
        else puts("Can't use that");
    } while (1);
    puts("Draw");
}
