// input: 32\n left \nword rest
import java.math.BigInteger;
import java.util.Scanner;

public class Numbers {
    static int narrow(int n) {
        return n == 1 ? 1 : 2 * narrow(n - 1) + 1;
    }

    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        int n = Integer.parseInt(in.nextLine());
        String name = in.nextLine().trim();
        System.out.println(in.hasNextLine() + in.next() + in.hasNext());
        in.close();
        char peg = 'A';
        peg += 2;
        System.out.println(narrow(n) + " " + (1 << n) + " " + (1L << n) + " " + (-n >>> 28) + " " + -7 / 2 + -7 % 3 + peg + (peg + 1));
        System.out.println(Math.pow(2, n) - 1 + " " + Math.pow(2, 3) + " " + (int) Math.pow(2, n) + " " + (long) Math.pow(2, 62));
        System.out.println(Math.max(1, 2L) + Math.min(n, 3) + Math.abs(-2) + Math.round(2.5) + " " + Math.sqrt(2) + Math.floor(0.5));
        System.out.print(String.format("%,d|%05d|%.2f|%s", Long.MAX_VALUE, 42, 1 / 3.0, true) + System.lineSeparator());
        System.out.println(String.valueOf(peg) + Integer.toString(Integer.MAX_VALUE + 1) + Long.parseLong("5") + "-".repeat(3));
        System.out.println(name.toUpperCase() + name.toLowerCase().charAt(1) + name.length() + name.isEmpty());
        System.out.println((n > 0 ? peg : n) + " " + (n > 0 ? n : Math.sqrt(n)) + (n > 0 ? peg : 0));
        BigInteger all = BigInteger.valueOf(2).pow(n * 2).subtract(BigInteger.ONE);
        System.out.println(all.multiply(new BigInteger("3")).add(BigInteger.TWO.shiftLeft(1)) + " " + BigInteger.ZERO);
        try {
            Thread.sleep(0);
        } catch (InterruptedException e) {
            e.printStackTrace();
        }
        switch (name) {
            case "left":
                System.out.println(name.equals("left") && name.equalsIgnoreCase("LEFT"));
            default:
                System.out.println();
        }
    }
}
