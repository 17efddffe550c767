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
        System.out.println(Arrays.toString(reader.readLine().split("\\s+")));
        lines.printf("%d%n", n);

        StringBuilder built = new StringBuilder(backwards("tower")).insert(1, n).reverse();
        built.setCharAt(0, 'Q');
        built.deleteCharAt(2);
        char[] letters = built.toString().toCharArray();
        Arrays.sort(letters);
        String word = new String(letters);
        lines.println(word + word.indexOf('Q') + word.contains("o") + word.startsWith("3") + word.endsWith("x"));

        long[] memo = new long[3];
        Arrays.fill(memo, -1);
        lines.println(Arrays.toString(memo.clone()));
        Map<String, Long> counts = new TreeMap<>();
        counts.put("B", (long) n);
        counts.put("A", 7L);
        for (String key : counts.keySet()) lines.print(key + counts.get(key));
        counts.clear();
        Set<Integer> seen = new HashSet<>();
        lines.println("" + seen.add(n) + seen.add(3) + seen.contains(4) + seen.remove(n) + seen.isEmpty());
        BigInteger big = BigInteger.TWO.pow(70).divide(BigInteger.valueOf(n));
        lines.println(big + " " + Math.ceil(n / 2.0));
        Double moves = Math.pow(2, n) - 1;
        lines.println(moves.intValue());

        try (BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out))) {
            writer.write(n + " first");
            writer.newLine();
            writer.flush();
            writer.append("last").write(65);
        }
    }
}
