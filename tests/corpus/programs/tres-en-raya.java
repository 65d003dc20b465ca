// Heuristic: Spanish, with names, and a move typed as a letter and a digit.
import java.io.*;

public class TresEnRaya {
    public static void main(String[] args) throws IOException {
        BufferedReader teclado = new BufferedReader(new InputStreamReader(System.in));
        String[] nombres = new String[2], jugadas = {"", ""};
        for (int j = 0; j < 2; j++) {
            System.out.print("Nombre del jugador " + (j + 1) + ": ");
            nombres[j] = teclado.readLine();
        }
        for (int n = 0; ; ) {
            System.out.println("  1 2 3");
            for (String f : "A B C".split(" ")) {
                for (int c = 1; c <= 3; c++)
                    System.out.print((c == 1 ? f : "") + (jugadas[0].contains(f + c) ? " X" : jugadas[1].contains(f + c) ? " O" : " ."));
                System.out.println();
            }
            String suyas = jugadas[(n + 1) % 2];
            for (String raya : "A. B. C. .1 .2 .3 A1|B2|C3 A3|B2|C1".split(" "))
                if ((suyas.length() - suyas.replaceAll(raya, "").length()) == 6) {
                    System.out.println("Ha ganado " + nombres[(n + 1) % 2]);
                    return;
                }
            if (n == 9) break;
            System.out.print(nombres[n % 2] + ", elige casilla: ");
            String casilla = teclado.readLine();
            if (casilla.matches("[ABC][123]") && !(jugadas[0] + jugadas[1]).contains(casilla)) jugadas[n++ % 2] += casilla;
            else System.out.println("No vale");
        }
        System.out.println("Empate");
    }
}
