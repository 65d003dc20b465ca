// Heuristic: the Portuguese article in "O jogador X" is not the mark O.
#include <stdio.h>
#include <stdlib.h>
char tab[3][3];
int ler(char *nome) {
    char linha[30];
    int n;
    do {
        printf("Digite a %s: ", nome);
        if (!fgets(linha, 30, stdin)) exit(0);
        n = atoi(linha);
    } while (n < 1 || n > 3);
    return n - 1;
}
void mostrar() {
    for (int i = 0; i < 9; i++) printf("\t%c%s", tab[i/3][i%3] ? tab[i/3][i%3] : '_', i % 3 == 2 ? "\n\n" : "");
}
int main() {
    puts("Jogo da velha 3 x 3");
    mostrar();
    for (int jogadas = 0; jogadas < 9; jogadas++) {
        char vez = jogadas % 2 ? 'O' : 'X';
        printf("Vez do jogador %c\n", vez);
        int l = ler("linha"), c = ler("coluna");
        if (tab[l][c]) { puts("Casa ocupada!"); jogadas--; continue; }
        tab[l][c] = vez;
        mostrar();
        if ((tab[l][0] == tab[l][1] && tab[l][1] == tab[l][2]) || (tab[0][c] == tab[1][c] && tab[1][c] == tab[2][c]) ||
            (tab[1][1] == vez && ((tab[0][0] == vez && tab[2][2] == vez) || (tab[0][2] == vez && tab[2][0] == vez)))) {
            printf("O jogador %c venceu!\n", vez);
            return 0;
        }
    }
    puts("Deu velha!");
}
