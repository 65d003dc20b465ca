// Heuristic: an unfinished program that ends before it reads a move.
#include <stdio.h>
int main() {
    printf("Tic tac toe\n");
    for (int i = 1; i < 9; i += 3) printf("%d | %d | %d\n", i, i + 1, i + 2);
    // The rest is still to do.
    return 0;
}
