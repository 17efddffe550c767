// input: 3 4\na b  c
import java.io.*;
import java.math.BigInteger;
import java.util.*;

public class Library {
    static String backwards(String word) {
        return word.isEmpty() ? word : backwards(word.substring(1)) + word.charAt(0);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        int n = Integer.parseInt(words.nextToken());
        PrintWriter lost = new PrintWriter(System.out);
        lost.println("never flushed");
        PrintWriter lines = new PrintWriter(System.out, true);
        lines.print(words.hasMoreTokens());
        System.out.println(String.join("+", reader.readLine().split("\\s+")));
        lines.printf("%d%n", n);

        StringBuilder built = new StringBuilder(backwards("tower")).insert(1, n).reverse();
        built.setCharAt(0, Character.toUpperCase('q'));
        built.deleteCharAt(2).setLength(4);
        char[] letters = built.toString().toCharArray();
        Arrays.sort(letters);
        String word = new String(letters) + Character.toLowerCase('Z');
        lines.println(word + word.indexOf('Q') + word.contains("o") + word.startsWith("3") + word.endsWith("x"));
        lines.println("" + Character.isDigit('1') + Character.isLetter('1') + Character.isLetterOrDigit('-'));

        long[] memo = new long[3];
        Arrays.fill(memo, -1);
        lines.println(Arrays.toString(Arrays.copyOf(memo.clone(), 4)) + Arrays.copyOfRange(memo, 1, 3).length);
        Map<String, Long> counts = new TreeMap<>();
        counts.put("B", Long.valueOf(n));
        counts.putIfAbsent("A", 7L);
        counts.putIfAbsent("B", 8L);
        for (Map.Entry<String, Long> entry : counts.entrySet()) lines.print(entry.getKey() + entry.getValue());
        lines.println(" " + counts + counts.keySet() + counts.values() + counts.remove("A").longValue());
        counts.clear();
        Set<Integer> seen = new HashSet<>();
        lines.println("" + seen.add(n) + seen.add(3) + seen.contains(4) + seen.remove(n) + seen.isEmpty());
        BigInteger big = BigInteger.TEN.pow(20).divide(BigInteger.valueOf(n)).mod(BigInteger.valueOf(97));
        lines.println(big + " " + big.compareTo(BigInteger.ONE) + Math.ceil(n / 2.0));
        lines.println(Integer.toBinaryString(n + 9) + Integer.bitCount(n) + Long.numberOfTrailingZeros(8L));

        try (BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out))) {
            writer.write(n + " first");
            writer.newLine();
            writer.flush();
            writer.append("last").write(65);
        }
    }
}
