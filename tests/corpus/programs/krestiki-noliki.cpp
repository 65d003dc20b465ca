// Heuristic: Russian, with a row that is asked for again by itself, and a board beside its key.
#include <cstdio>
#include <cstdlib>
int pole[3][3];
int vvod(const char* chto) {
    for (char s[40];;) {
        printf("%s: ", chto);
        if (scanf("%39s", s) != 1) exit(0);
        if (s[0] >= '0' && s[0] <= '2' && !s[1]) return s[0] - '0';
        puts("Ошибка");
    }
}
int main() {
    for (int hod = 0, konec = 0;;) {
        for (int i = 0; i < 3; i++) printf("%c %c %c      %d0 %d1 %d2\n", ".XO"[pole[i][0]], ".XO"[pole[i][1]], ".XO"[pole[i][2]], i, i, i);
        if (konec) { printf("Победил игрок %d\n", konec); break; }
        if (hod == 9) { puts("Ничья"); break; }
        printf("Ходит игрок %d\n", hod % 2 + 1);
        int y = vvod("Строка"), x = vvod("Столбец");
        if (pole[y][x]) { puts("Занято"); continue; }
        pole[y][x] = hod++ % 2 + 1;
        konec = (pole[y][0] & pole[y][1] & pole[y][2]) | (pole[0][x] & pole[1][x] & pole[2][x]) |
                (pole[0][0] & pole[1][1] & pole[2][2]) | (pole[0][2] & pole[1][1] & pole[2][0]);
    }
}
