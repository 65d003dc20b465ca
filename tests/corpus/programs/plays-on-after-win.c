// Bug: a win is announced, but the loop lacks its break and the game goes on.
#include <stdio.h>
#include <stdlib.h>
char box[9] = "         ";
void draw() { for (int i = 0; i < 7; i += 3) printf("%c ! %c ! %c\n", box[i], box[i+1], box[i+2]); }
int row(int a, int b, int c) { return box[a] > ' ' && box[a] == box[b] && box[b] == box[c]; }
int main() {
    int winner = 0;
    draw();
    for (int i = 0; i < 9; i++) {
        char s[20];
        int n;
        do {
            printf("%c, box number: ", i % 2 ? 'O' : 'X');
            if (scanf("%19s", s) != 1) return 0;
            n = atoi(s) - 1;
        } while (n < 0 || n >= 9 || box[n] != ' ');
        box[n] = i % 2 ? 'O' : 'X';
        draw();
        if (!winner && (row(0,1,2) || row(3,4,5) || row(6,7,8) || row(0,3,6) || row(1,4,7) || row(2,5,8) || row(0,4,8) || row(2,4,6))) {
            winner = box[n];
            printf("%c wins!\n", winner);
        }
    }
    if (!winner) puts("Tie!");
}
