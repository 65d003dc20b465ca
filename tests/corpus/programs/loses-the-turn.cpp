// Bug: every refused entry costs the player the turn.
#include <stdio.h>
#include <stdlib.h>
class Board {
    char c[9] = {'1', '2', '3', '4', '5', '6', '7', '8', '9'};
    bool same(int a, int b, int d) { return c[a] == c[b] && c[b] == c[d]; }
public:
    int filled = 0;
    bool put(int n, char m) {
        if (n < 1 || n > 9 || c[n-1] > '9') return false;
        c[n-1] = m;
        return ++filled;
    }
    bool won() { return same(0,1,2) || same(3,4,5) || same(6,7,8) || same(0,3,6) || same(1,4,7) || same(2,5,8) || same(0,4,8) || same(6,4,2); }
    void print() { for (int i = 0; i < 9; i += 3) printf("     |     |\n  %c  |  %c  |  %c\n_____|_____|_____\n", c[i], c[i+1], c[i+2]); }
};
int main() {
    Board b;
    int player = 2;
    char s[16];
    b.print();
    while (!b.won() && b.filled < 9) {
        player = player % 2 + 1;
        printf("Player no. %d, enter a number: ", player);
        if (scanf("%15s", s) < 0) return 0;
        if (!b.put(atoi(s), player == 1 ? 'X' : 'O')) puts("Invalid move");
        b.print();
    }
    if (b.won()) printf("==> Player no. %d win\n", player);
    else puts("==> Game draw");
}
