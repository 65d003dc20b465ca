// Bug: it does not compile.
#include <stdio.h>
int main() {
    char board[3][3] = {"123", "456", "789"}
    int move;
    printf("Player X, enter a cell: ");
    scanf("%d", &move);
    board[(move - 1) / 3][(move - 1) % 3] = 'X';
}
