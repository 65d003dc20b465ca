// Heuristic: Enter must be pressed after each move, and the result only comes after it.
#include <stdio.h>
#include <stdlib.h>
char t[] = "---------", buf[80];
void ask(const char *q) { printf("%s", q); if (!fgets(buf, 80, stdin)) exit(0); }
void table() { for (int i = 0; i < 9; i++) printf(i % 3 < 2 ? "%c " : "%c\n", t[i]); }
int three(char m) {
    for (const char *w = "012345678036147258048246"; *w; w += 3)
        if (t[w[0]-'0'] == m && t[w[1]-'0'] == m && t[w[2]-'0'] == m) return 1;
    return 0;
}
int main() {
    table();
    for (int go = 0; go < 9; go++) {
        char m = go & 1 ? 'O' : 'X';
        printf("%c to play. ", m);
        ask("Position: ");
        while (atoi(buf) < 1 || atoi(buf) > 9 || t[atoi(buf) - 1] != '-') ask("Wrong. Position: ");
        t[atoi(buf) - 1] = m;
        ask("Press Enter to continue");
        table();
        if (three(m)) { printf("Congratulations %c\n", m); return 0; }
    }
    puts("Cat's game");
}
