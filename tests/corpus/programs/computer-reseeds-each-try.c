// The rules are right. The computer seeds itself from the clock before every try at a cell.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char b[] = "123456789";
void draw() {
    for (int i = 0; i < 9; i += 3) printf(" %c | %c | %c\n", b[i], b[i + 1], b[i + 2]);
}
int won(char p) {
    for (int i = 0; i < 3; i++) {
        if (b[3 * i] == p && b[3 * i + 1] == p && b[3 * i + 2] == p) return 1;
        if (b[i] == p && b[i + 3] == p && b[i + 6] == p) return 1;
    }
    return b[4] == p && ((b[0] == p && b[8] == p) || (b[2] == p && b[6] == p));
}
int main() {
    char s[40];
    int k;
    for (int n = 0; n < 9; n++) {
        if (n % 2 == 0) {
            draw();
            do {
                printf("Your square: ");
                if (scanf("%39s", s) != 1) return 0;
                k = s[1] ? -1 : s[0] - '1';
            } while (k < 0 || k > 8 || b[k] > '9');
        } else {
            do {
                srand(time(NULL));
                k = rand() % 9;
            } while (b[k] > '9');
        }
        b[k] = n % 2 ? 'O' : 'X';
        if (won(b[k])) {
            puts(n % 2 ? "The computer has won." : "You have won.");
            return 0;
        }
    }
    puts("It is a draw.");
}
