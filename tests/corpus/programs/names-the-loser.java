// Bug: the players are switched before the winner is named.
import java.util.Scanner;

public class Noughts {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        String b = "123456789";
        char turn = 'X';
        while (true) {
            for (int i = 0; i < 9; i += 3)
                System.out.println(b.charAt(i) + " | " + b.charAt(i + 1) + " | " + b.charAt(i + 2));
            if (b.matches("(...)*(.)\\2\\2(...)*|.*(.)..\\4..\\4.*|(.)...\\5...\\5|..(.).\\6.\\6..")) {
                System.out.println("Player " + turn + " wins!");
                return;
            }
            if (b.matches("[XO]+")) {
                System.out.println("It is a draw.");
                return;
            }
            System.out.print("Player " + turn + ", enter a slot: ");
            String slot = keys.nextLine();
            if (slot.matches("[1-9]") && b.contains(slot)) {
                b = b.replace(slot.charAt(0), turn);
                turn = turn == 'X' ? 'O' : 'X';
            } else System.out.println("Invalid slot.");
        }
    }
}
