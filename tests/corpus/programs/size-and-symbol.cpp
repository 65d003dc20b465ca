// Heuristic: the board's size and the first player's symbol are asked for before the game.
#include <cstdio>
#include <cstdlib>
int n;
char grid[9][9], word[32];
char* next(const char* text) {
    printf("%s", text);
    if (scanf("%31s", word) != 1) exit(0);
    return word;
}
bool run(int r, int c, int dr, int dc, char s) {
    for (int i = 0; i < n; i++) if (grid[r + i*dr][c + i*dc] != s) return false;
    return true;
}
int main() {
    while (n < 3 || n > 9) n = atoi(next("Board size: "));
    char s = 0;
    while (s != 'X' && s != 'O') s = *next("Player 1, choose your symbol, X or O: ");
    bool over = false;
    for (int t = 0;;) {
        for (int i = 0; i < n * n; i++) printf("|%c%s", grid[i/n][i%n] ? grid[i/n][i%n] : ' ', i % n == n - 1 ? "|\n" : "");
        if (over) { printf("Player %d beats the other player\n", (t - 1) % 2 + 1); break; }
        if (t == n * n) { puts("Deadlock"); break; }
        printf("Player %d\n", t % 2 + 1);
        int r = atoi(next("Row: ")) - 1;
        int c = atoi(next("Column: ")) - 1;
        if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c]) { puts("Error"); continue; }
        grid[r][c] = s;
        over = run(r, 0, 0, 1, s) || run(0, c, 1, 0, s) || run(0, 0, 1, 1, s) || run(0, n - 1, 1, -1, s);
        s = 'X' + 'O' - s;
        t++;
    }
}
