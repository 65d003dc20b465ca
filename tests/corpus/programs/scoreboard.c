// Heuristic: after the final board, a running score is the only result.
#include <stdio.h>
#include <stdlib.h>
int g[9], points[3];
void display() { for (int i = 0; i < 9; i++) printf("[%c]%s", " XO"[g[i]], i % 3 == 2 ? "\n" : ""); }
int result() {
    return (g[0] & g[1] & g[2]) | (g[3] & g[4] & g[5]) | (g[6] & g[7] & g[8]) | (g[0] & g[3] & g[6]) |
           (g[1] & g[4] & g[7]) | (g[2] & g[5] & g[8]) | (g[0] & g[4] & g[8]) | (g[2] & g[4] & g[6]);
}
int main() {
    char s[20];
    do {
        for (int i = 0; i < 9; i++) g[i] = 0;
        display();
        for (int n = 0; n < 9 && !result(); display()) {
            printf("%c, your cell: ", "XO"[n % 2]);
            if (scanf("%19s", s) != 1) return 0;
            int k = atoi(s);
            if (k > 0 && k <= 9 && g[k-1] == 0) g[k-1] = 1 + n++ % 2;
        }
        points[result()]++;
        printf("X wins: %d\nO wins: %d\nDraws: %d\nAnother round? ", points[1], points[2], points[0]);
    } while (scanf("%19s", s) == 1 && s[0] == 'y');
}
