// Bug: "< 9" in place of "<= 9", so the last cell is refused although it is free.
#include <stdio.h>
#include <stdlib.h>
int main() {
    char v[] = "123456789", s[30], turn = 'X';
    int left = 9;
    while (1) {
        printf("+---+---+---+\n");
        for (int i = 0; i < 9; i += 3) printf("| %c | %c | %c |\n+---+---+---+\n", v[i], v[i+1], v[i+2]);
        for (int i = 0; i < 4; i++)
            if ((v[i] == v[4] && v[4] == v[8-i]) || (i < 3 && ((v[i] == v[i+3] && v[i] == v[i+6]) || (v[3*i] == v[3*i+1] && v[3*i] == v[3*i+2])))) {
                printf("%c wins\n", turn == 'X' ? 'O' : 'X');
                return 0;
            }
        if (!left) { puts("Tie"); return 0; }
        printf("%c, cell: ", turn);
        if (!fgets(s, 30, stdin)) return 0;
        int n = atoi(s);
        if (n > 0 && n < 9 && v[n-1] <= '9') { v[n-1] = turn; turn = turn == 'X' ? 'O' : 'X'; left--; }
        else puts("That is not a legal cell");
    }
}
