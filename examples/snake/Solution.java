// verdict: passed
//
// Snake, one second at a time. The body is a deque with the head in front.
import java.util.*;

class Main {
    // Clockwise from "right", so that a right turn is +1 and a left turn is +3.
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static int play(int size, Set<List<Integer>> apples, Map<Integer, String> turns) {
        Deque<List<Integer>> body = new ArrayDeque<>();
        body.addFirst(List.of(1, 1));
        int heading = 0;
        for (int second = 1; ; second++) {
            int row = body.getFirst().get(0) + STEPS[heading][0];
            int col = body.getFirst().get(1) + STEPS[heading][1];
            List<Integer> head = List.of(row, col);
            if (row < 1 || row > size || col < 1 || col > size) return second;
            // The tail has not moved yet, so running into it ends the game too.
            if (body.contains(head)) return second;

            body.addFirst(head);
            if (!apples.remove(head)) body.removeLast();

            if (turns.containsKey(second)) {
                heading = (heading + (turns.get(second).equals("D") ? 1 : 3)) % 4;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        Set<List<Integer>> apples = new HashSet<>();
        for (int left = in.nextInt(); left > 0; left--) {
            apples.add(List.of(in.nextInt(), in.nextInt()));
        }
        Map<Integer, String> turns = new HashMap<>();
        for (int left = in.nextInt(); left > 0; left--) {
            turns.put(in.nextInt(), in.next());
        }
        System.out.println(play(size, apples, turns));
    }
}
