// Bug: "if" in place of "while", so a taken cell is accepted at the second try.
#include <stdio.h>
#include <stdlib.h>
char B[10] = "#.........";
int get() {
    int n = 0, got;
    while ((got = scanf("%d", &n)) != 1 || n < 1 || n > 9) {
        if (got == EOF) exit(0);
        while (getchar() > '\n') {}
        printf("From 1 to 9, please: ");
    }
    return n;
}
int trio(int mid, int gap) { return B[mid] != '.' && B[mid-gap] == B[mid] && B[mid+gap] == B[mid]; }
void out() { for (int i = 1; i < 10; i++) printf("%c%c", B[i], i % 3 ? '\t' : '\n'); }
int main() {
    out();
    for (int k = 1; k <= 9; k++) {
        printf("Turn %d, %c moves: ", k, "OX"[k % 2]);
        int n = get();
        if (B[n] != '.') { printf("Taken, pick again: "); n = get(); }
        B[n] = "OX"[k % 2];
        out();
        if (trio(2,1) || trio(8,1) || trio(4,3) || trio(6,3) || trio(5,1) || trio(5,2) || trio(5,3) || trio(5,4)) {
            printf("%c loses\n", "XO"[k % 2]);
            return 0;
        }
        if (k < 9) puts("No winner yet");
    }
    puts("Tie");
}
