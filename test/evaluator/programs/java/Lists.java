import java.util.*;

public class Lists {
    public static void main(String[] args) {
        List<Integer> a = new ArrayList<>(Arrays.asList(3, 2, 1, 0));
        List<Integer> b = new LinkedList<>();
        b.add(a.remove(a.size() - 1));
        a.remove(Integer.valueOf(2));
        a.add(0, 5);
        b.addAll(a);
        Collections.reverse(b);
        System.out.println(a.set(1, 4) + a.toString() + b + b.get(0).intValue() + b.get(1).toString() + a.indexOf(4) + a.contains(9) + a.equals(b));
        Deque<Character> line = new ArrayDeque<>();
        line.push('a');
        line.push('b');
        line.addLast('c');
        line.addFirst('d');
        line.offer('e');
        System.out.println(line + " " + line.peek() + line.peekLast() + line.getFirst() + line.getLast());
        System.out.println("" + line.pop() + line.removeLast() + line.removeFirst() + line.pollLast() + line.poll() + line.poll());
        Map<String, Long> pairs = new HashMap<>();
        pairs.put("AC", pairs.getOrDefault("AC", 0L) + 1);
        a.clear();
        System.out.println(pairs.get("AC") + " " + pairs.get("B") + pairs.containsKey("AC") + pairs.size() + a.isEmpty());
        long[][] grid = new long[2][3];
        grid[1][2] += 7;
        System.out.println(Arrays.toString(grid[1]) + grid.length);
    }
}
