// Bug: the player is switched on a copy, so X makes every move.
#include <stdio.h>
#include <stdlib.h>
char bd[10] = "---------";
void swap(char p) { p = p == 'X' ? 'O' : 'X'; }
int has(int i, int j, int k) { return bd[i] != '-' && bd[i] == bd[j] && bd[i] == bd[k]; }
int main() {
    char player = 'X', s[12];
    for (int m = 0; m <= 9;) {
        for (int i = 0; i < 3; i++) printf("| %c %c %c |\n", bd[3*i], bd[3*i+1], bd[3*i+2]);
        if (has(0,1,2) || has(3,4,5) || has(6,7,8) || has(0,3,6) || has(1,4,7) || has(2,5,8) || has(0,4,8) || has(2,4,6)) {
            printf("%c wins\n", player);
            return 0;
        }
        if (m == 9) break;
        printf("%c, position: ", player);
        if (!fgets(s, 12, stdin)) return 0;
        int n = atoi(s);
        if (n < 1 || n > 9 || bd[n-1] != '-') continue;
        bd[n-1] = player;
        swap(player);
        m++;
    }
    puts("Tie");
}
