import java.util.*;

public class Towers {
    enum Side { LEFT, MIDDLE, RIGHT }

    static class Peg {
        final Side side;
        Stack<Integer> disks = new Stack<>();

        Peg(Side side) {
            this.side = side;
        }

        @Override
        public String toString() {
            StringBuilder row = new StringBuilder(side + ":");
            for (int disk : disks) row.append(' ').append(disk);
            return row.length() + row.toString();
        }
    }

    private int moves;
    private final Peg[] pegs = new Peg[] {new Peg(Side.LEFT), new Peg(Side.MIDDLE), new Peg(Side.RIGHT)};

    void move(int n, Peg a, Peg b, Peg c) {
        if (n > 1) move(n - 1, a, c, b);
        if (c.disks.empty() || c.disks.peek() > a.disks.peek()) c.disks.push(a.disks.pop());
        System.out.println(++moves + " " + Arrays.toString(pegs) + (c.side == Side.RIGHT));
        switch (c.side) { case LEFT: System.out.println("back"); }
        if (n > 1) this.move(n - 1, b, a, c);
    }

    public static void main(String... args) {
        Towers game = new Towers();
        for (int disk = 3; disk > 0; disk--) game.pegs[0].disks.push(disk);
        game.move(game.pegs.length, game.pegs[0], game.pegs[1], game.pegs[2]);
    }
}
