// Heuristic: results drawn in big letters, so the winner cannot be read.
#include <stdio.h>
#include <stdlib.h>
int v[3][3];
int main() {
    char text[40];
    int side = 1, count = 0;
again:
    for (int i = 0; i < 3; i++) printf("  %c : %c : %c\n", "O_X"[v[i][0]+1], "O_X"[v[i][1]+1], "O_X"[v[i][2]+1]);
    int sums[8] = {v[0][0] + v[1][1] + v[2][2], v[0][2] + v[1][1] + v[2][0]};
    for (int i = 0; i < 9; i++) { sums[2 + i / 3] += v[i/3][i%3]; sums[5 + i % 3] += v[i/3][i%3]; }
    for (int i = 0; i < 8; i++) {
        if (sums[i] == 3) { puts("#  #   #   # # #  #\n ##    # # # # ## #\n ##    # # # # # ##\n#  #    # #  # #  #"); return 0; }
        if (sums[i] == -3) { puts(" ##    #   # # #  #\n#  #   # # # # ## #\n#  #   # # # # # ##\n ##     # #  # #  #"); return 0; }
    }
    if (count == 9) { puts("##### # ####\n  #   # ##\n  #   # #\n  #   # ####"); return 0; }
    printf("Slot for %c: ", "O_X"[side + 1]);
    if (!fgets(text, 40, stdin)) return 0;
    int s = atoi(text) - 1;
    if (s < 0 || s > 8 || v[s/3][s%3]) { puts("Choose another"); goto again; }
    v[s/3][s%3] = side;
    side = -side;
    count++;
    goto again;
}
