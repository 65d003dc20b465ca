// Bug: whoever moved last is called the winner, even on a tied board.
#include <stdio.h>
#include <stdlib.h>
char s[] = " 123456789";
int ok(int a, int n) { return s[a] == s[a+n] && s[a] == s[a+2*n]; }
void board() { for (int i = 1; i < 9; i += 3) printf("%c | %c | %c\n", s[i], s[i+1], s[i+2]); }
int main() {
    char p = 'O', in[30];
    board();
    for (int i = 0; i < 9 && !(ok(1,1) || ok(4,1) || ok(7,1) || ok(1,3) || ok(2,3) || ok(3,3) || ok(1,4) || ok(3,2)); i++) {
        p = p == 'O' ? 'X' : 'O';
        int n = 0;
        while (n < 1 || n > 9 || s[n] > '9') {
            printf("Player %c: ", p);
            if (!fgets(in, 30, stdin)) return 0;
            n = atoi(in);
        }
        s[n] = p;
        board();
    }
    printf("Player %c is the winner\n", p);
}
