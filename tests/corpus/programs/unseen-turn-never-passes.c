// Bug: the turn never passes from player 2, who starts. No board shows that, and the winner is right.
#include <stdio.h>
#include <stdlib.h>

int owner[9];

int same(int from, int step) {
    return owner[from] && owner[from] == owner[from + step] && owner[from] == owner[from + 2 * step];
}

int main(void) {
    int who = 2;
    char text[20];
    for (int left = 9; left > 0;) {
        printf("Which square (1-9)? ");
        if (!fgets(text, sizeof text, stdin)) return 0;
        int square = atoi(text) - 1;
        if (square < 0 || square > 8 || owner[square]) {
            puts("Invalid square.");
            continue;
        }
        owner[square] = who;
        left--;
        if (same(0, 1) || same(3, 1) || same(6, 1) || same(0, 3) || same(1, 3) || same(2, 3) ||
            same(0, 4) || same(2, 2)) {
            printf("player%d has won the game\n", who);
            printf("Play again? ");
            return !fgets(text, sizeof text, stdin);
        }
        if (who == 2) who = 1;
        if (who == 1) who = 2;
    }
    puts("It is a draw");
}
