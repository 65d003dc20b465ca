// Heuristic: it waits for Enter between the last board and the result. O is drawn as a zero.
#include <stdio.h>
#include <stdlib.h>
char cell[3][3] = {{'_','_','_'}, {'_','_','_'}, {'_','_','_'}};
char state() {
    int blanks = 0;
    for (int i = 0; i < 9; i++) blanks += cell[i/3][i%3] == '_';
    for (int i = 0; i < 3; i++) {
        if (cell[i][1] != '_' && cell[i][0] == cell[i][1] && cell[i][1] == cell[i][2]) return cell[i][1];
        if (cell[1][i] != '_' && cell[0][i] == cell[1][i] && cell[1][i] == cell[2][i]) return cell[1][i];
        if (cell[1][1] != '_' && cell[0][i] == cell[1][1] && cell[1][1] == cell[2][2-i]) return cell[1][1];
    }
    return blanks ? 'C' : 'T';
}
int main() {
    char line[50];
    bool first = true;
    while (true) {
        for (auto& r : cell) printf("%c %c %c\n", r[0], r[1], r[2]);
        if (state() != 'C') break;
        printf("Player %d, row and column together (like 13): ", first ? 1 : 2);
        if (!fgets(line, 50, stdin)) return 0;
        int r = atoi(line) / 10 - 1, c = atoi(line) % 10 - 1;
        if (r < 0 || r > 2 || c < 0 || c > 2 || cell[r][c] != '_') { puts("Wrong place"); continue; }
        cell[r][c] = first ? 'X' : '0';
        first = !first;
    }
    printf("Press Enter...");
    getchar();
    if (state() == 'T') puts("Tie");
    else printf("Player %d wins\n", state() == 'X' ? 1 : 2);
}
