// Bug: the full board is tested before the win, so a win on the ninth move is a tie.
import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);
    static char[][] g = {{'-', '-', '-'}, {'-', '-', '-'}, {'-', '-', '-'}};

    static int number(String what) {
        while (true) {
            System.out.println("Enter the " + what + " (0, 1 or 2):");
            int n = Arrays.asList("0", "1", "2").indexOf(in.next());
            if (n >= 0) return n;
        }
    }

    public static void main(String[] a) {
        for (char[] row : g) System.out.println(Arrays.toString(row));
        for (int moves = 1; ; ) {
            char p = moves % 2 == 1 ? 'X' : 'O';
            System.out.println("Turn of " + p);
            int c = number("column"), r = number("row");
            if (g[r][c] != '-') { System.out.println("Occupied"); continue; }
            g[r][c] = p;
            for (char[] row : g) System.out.println(Arrays.toString(row));
            if (moves++ == 9) { System.out.println("Tied!"); break; }
            if (g[r][0] + g[r][1] + g[r][2] == 3 * p || g[0][c] + g[1][c] + g[2][c] == 3 * p
                    || g[0][0] + g[1][1] + g[2][2] == 3 * p || g[0][2] + g[1][1] + g[2][0] == 3 * p) {
                System.out.println(p + " wins!");
                break;
            }
        }
    }
}
