// Heuristic: a coin decides who starts, and only a short line says which player that is.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int masks[] = {7, 56, 448, 73, 146, 292, 273, 84}, own[2] = {0, 0}, k;
    srand(time(NULL));
    int now = rand() % 2;
    printf("Tossing a coin...\nPlayer %d starts.\n", now + 1);
    while (1) {
        for (k = 0; k < 9; k++) printf(" %c%s", own[0] >> k & 1 ? 'X' : own[1] >> k & 1 ? 'O' : '.', k % 3 == 2 ? "\n" : "");
        for (k = 0; k < 8; k++)
            if ((own[!now] & masks[k]) == masks[k]) { printf("Player %d wins\n", !now + 1); exit(0); }
        if ((own[0] | own[1]) == 511) { puts("Tie"); exit(0); }
        printf("Next move: ");
        k = 0;
        if (scanf("%d", &k) == EOF) exit(0);
        scanf("%*[^\n]");
        if (k > 0 && k < 10 && !((own[0] | own[1]) >> (k - 1) & 1)) { own[now] |= 1 << (k - 1); now = !now; }
        else puts("Nope");
    }
}
