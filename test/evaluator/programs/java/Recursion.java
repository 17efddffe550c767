import java.util.Scanner;

public class Recursion {
    private static final String[] NAMES = {"A", "B", "C"};
    static long hanoi = 0;

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            System.out.print("盘子数：");
            while (in.hasNextInt()) hanoi(in.nextInt());
            in.nextLong();
        } catch (Exception e) {
            System.out.println("共" + hanoi + '步');
        }
    }

    static void hanoi(int n) {
        hanoi(n, 0, 2);
    }

    static void hanoi(int n, int from, int to) {
        if (n == 0) return;
        int spare = 3 - from - to;
        hanoi(n - 1, from, spare);
        System.out.printf("%2d: %-2s-> %c%n", ++hanoi, NAMES[from], (char) ('A' + to));
        hanoi(n - 1, spare, to);
    }
}
