// Heuristic: an empty cell is an empty string, so only the bars show where the cells are.
#include <stdio.h>
#include <stdlib.h>
int lines[8][3] = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
int main() {
    const char *cell[9] = {"", "", "", "", "", "", "", "", ""}, *me = "X";
    char word[32];
    for (int used = 0;;) {
        for (int i = 0; i < 9; i += 3) printf("[%s][%s][%s]\n", cell[i], cell[i+1], cell[i+2]);
        for (int i = 0; i < 8; i++) {
            char a = *cell[lines[i][0]];
            if (a && a == *cell[lines[i][1]] && a == *cell[lines[i][2]]) {
                printf("And the winner is\n%c\n", a);
                return 0;
            }
        }
        if (used == 9) break;
        printf("Box for %s? ", me);
        if (scanf("%31s", word) < 1) return 0;
        int n = atoi(word) - 1;
        if (n < 0 || n > 8 || *cell[n]) puts("You can't go there");
        else { cell[n] = me; used++; me = *me == 'X' ? "O" : "X"; }
    }
    puts("You didn't win, either of you");
}
