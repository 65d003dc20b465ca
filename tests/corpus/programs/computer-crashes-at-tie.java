// Bug: after our ninth move the computer picks from an empty list, unless we have won. A menu leads to
// it, and a coin decides who opens.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Game {
    static char[] b = "123456789".toCharArray();
    static List<String> free = new ArrayList<>(Arrays.asList("123456789".split("")));

    static boolean take(String cell, char mark) {
        free.remove(cell);
        b[cell.charAt(0) - '1'] = mark;
        for (String l : "012 345 678 036 147 258 048 246".split(" ")) {
            if (l.chars().allMatch(c -> b[c - '0'] == mark)) {
                System.out.println(mark + " wins!");
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random dice = new Random();
        System.out.print("1) Two players\n2) Versus the computer\nMode: ");
        boolean alone = in.nextLine().equals("2");
        for (boolean mine = !alone || dice.nextInt(10) < 5; ; mine = !mine) {
            if (alone && !mine) {
                if (take(free.get(dice.nextInt(free.size())), 'O')) return;
                continue;
            }
            if (free.isEmpty()) break;
            for (int i = 0; i < 9; i += 3) System.out.println(b[i] + " | " + b[i + 1] + " | " + b[i + 2]);
            String cell = "";
            while (!free.contains(cell)) {
                System.out.print("Square: ");
                cell = in.nextLine();
            }
            if (take(cell, mine ? 'X' : 'O')) return;
            if (!alone && free.isEmpty()) break;
        }
        System.out.println("A tie.");
    }
}
