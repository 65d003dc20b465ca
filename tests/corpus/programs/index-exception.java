// Bug: nothing checks the entry, so a wrong number or a letter throws an exception.
import java.util.Scanner;

class TicTacToe {
    int[][] cells = new int[3][3];

    void print() {
        for (int[] row : cells) System.out.println(row[0] + " " + row[1] + " " + row[2]);
    }

    boolean won(int p) {
        int cube = p * p * p;
        for (int i = 0; i < 3; i++)
            if (cells[i][0] * cells[i][1] * cells[i][2] == cube || cells[0][i] * cells[1][i] * cells[2][i] == cube
                    || cells[0][i] * cells[1][1] * cells[2][2 - i] == cube) return true;
        return false;
    }

    public static void main(String[] args) {
        TicTacToe t = new TicTacToe();
        Scanner sc = new Scanner(System.in);
        t.print();
        int count = 0;
        while (count < 9) {
            int p = count % 2 + 1;
            System.out.print("Player " + p + " enter row and column: ");
            int r = sc.nextInt(), c = sc.nextInt();
            if (t.cells[r][c] != 0) { System.out.println("Already used"); continue; }
            t.cells[r][c] = p;
            count++;
            t.print();
            if (t.won(p)) { System.out.println("Player " + p + " won"); return; }
        }
        System.out.println("Draw");
    }
}
