// verdict: wrong-answer
// mistakes: destination-hides-passenger
//
// One grid holds everything: 1 is a wall, id a start and -id its destination.
import java.util.*;

public class DestinationHidesPassenger {
    int[] grid = new int[23 * 23];
    int taxi, fuel;

    int moveTo(int low, int high) {
        BitSet known = new BitSet(), ring = new BitSet();
        ring.set(taxi);
        for (int radius = 0; radius <= fuel && !ring.isEmpty(); radius++) {
            known.or(ring);
            BitSet outer = new BitSet();
            for (int p = ring.nextSetBit(0); p >= 0; p = ring.nextSetBit(p + 1)) {
                if (grid[p] == 1) continue;
                if (low <= grid[p] && grid[p] <= high) {
                    taxi = p;
                    fuel -= radius;
                    return radius;
                }
                for (int shift : new int[] {-23, -1, 1, 23}) outer.set(p + shift);
            }
            outer.andNot(known);
            ring = outer;
        }
        throw new NoSuchElementException();
    }

    int run(Scanner input) {
        int n = input.nextInt(), m = input.nextInt();
        fuel = input.nextInt();
        Arrays.fill(grid, 1);
        for (int i = 0; i < n * n; i++) grid[(i / n + 1) * 23 + i % n + 1] = input.nextInt();
        taxi = input.nextInt() * 23 + input.nextInt();
        for (int id = 2; id < m + 2; id++) {
            grid[input.nextInt() * 23 + input.nextInt()] = id;
            grid[input.nextInt() * 23 + input.nextInt()] = -id;
        }
        try {
            while (m-- > 0) {
                moveTo(2, Integer.MAX_VALUE);
                int id = grid[taxi];
                grid[taxi] = 0;
                int ride = moveTo(-id, -id);
                fuel += ride * 2;
            }
            return fuel;
        } catch (NoSuchElementException stuck) {
            return -1;
        }
    }

    public static void main(String[] args) {
        System.out.println(new DestinationHidesPassenger().run(new Scanner(System.in)));
    }
}
