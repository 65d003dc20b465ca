// Heuristic: emoji as marks, with a variation selector, and a winner named by its emoji.
#include <cstdio>
const char* pic[] = {"⬜", "❌", "⭕️"};
int g[9];
bool line(int from, int step) { return g[from] && g[from] == g[from+step] && g[from] == g[from+2*step]; }
void draw() {
    for (int i = 0; i < 9; i++) printf("%s%s", pic[g[i]], i % 3 == 2 ? "\n" : " ");
}
int main() {
    draw();
    for (int t = 0; t < 9; t++) {
        int k = 0;
        do {
            char text[64];
            printf("%s choose a free spot 1-9: ", pic[t % 2 + 1]);
            if (!fgets(text, 64, stdin)) return 0;
            if (sscanf(text, "%d", &k) != 1) k = 0;
        } while (k < 1 || k > 9 || g[k-1]);
        g[k-1] = t % 2 + 1;
        draw();
        if (line(0,1) || line(3,1) || line(6,1) || line(0,3) || line(1,3) || line(2,3) || line(0,4) || line(2,2)) {
            printf("🎉 %s wins 🎉\n", pic[t % 2 + 1]);
            return 0;
        }
    }
    puts("Nobody won 🤝");
}
