// verdict: passed
//
// Taxi, with two breadth-first searches a passenger: one to choose, one to drive.
import java.util.*;

class Main {
    static final int FAR = 100_000_000; // More than any tank holds, and safe to add to itself.

    // A cell is row * SIDE + column, so the smaller number wins a tie. Rows and columns 0 and 21
    // are never roads, which saves bounds checks.
    static final int SIDE = 22;
    static final boolean[] road = new boolean[SIDE * SIDE];

    static int[] distancesFrom(int start) {
        int[] distance = new int[road.length];
        Arrays.fill(distance, FAR);
        distance[start] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int next : new int[] {cell - SIDE, cell + SIDE, cell - 1, cell + 1}) {
                if (!road[next] || distance[next] != FAR) continue;
                distance[next] = distance[cell] + 1;
                queue.add(next);
            }
        }
        return distance;
    }

    static int drive(int taxi, int fuel, Map<Integer, Integer> waiting) {
        while (!waiting.isEmpty()) {
            int[] distance = distancesFrom(taxi);
            Comparator<Integer> nearest = Comparator.comparingInt(cell -> distance[cell]);
            int start = Collections.min(waiting.keySet(), nearest.thenComparingInt(cell -> cell));
            taxi = waiting.remove(start);
            int ride = distancesFrom(start)[taxi];
            fuel -= distance[start] + ride;
            if (fuel < 0) return -1;
            fuel += 2 * ride;
        }
        return fuel;
    }

    static int readCell(Scanner in) {
        return in.nextInt() * SIDE + in.nextInt();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), passengers = in.nextInt(), fuel = in.nextInt();
        for (int row = 1; row <= size; row++) {
            for (int col = 1; col <= size; col++) road[row * SIDE + col] = in.nextInt() == 0;
        }
        int taxi = readCell(in);
        Map<Integer, Integer> waiting = new HashMap<>();
        while (passengers-- > 0) waiting.put(readCell(in), readCell(in));
        System.out.println(drive(taxi, fuel, waiting));
    }
}
