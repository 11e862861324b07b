// verdict: wrong-answer
// mistakes: tie-by-column
import java.util.*;
import java.util.function.Predicate;

public class TieByColumn {
    static class Node implements Comparable<Node> {
        int x, y, cost;

        Node(int y, int x, int cost) {
            this.y = y;
            this.x = x;
            this.cost = cost;
        }

        public int compareTo(Node o) {
            if (cost != o.cost) return cost - o.cost;
            return x != o.x ? x - o.x : y - o.y;
        }
    }

    static int[][] city;

    static Node find(Node from, Predicate<Node> wanted) {
        boolean[][] visited = new boolean[city.length][city.length];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(new Node(from.y, from.x, 0));
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (Math.min(cur.x, cur.y) < 0 || Math.max(cur.x, cur.y) >= city.length) continue;
            if (visited[cur.y][cur.x] || city[cur.y][cur.x] == 1) continue;
            if (wanted.test(cur)) return cur;
            visited[cur.y][cur.x] = true;
            for (int d = -1; d <= 1; d += 2) {
                pq.add(new Node(cur.y + d, cur.x, cur.cost + 1));
                pq.add(new Node(cur.y, cur.x + d, cur.cost + 1));
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt(), oil = s.nextInt();
        city = new int[n][n];
        for (int[] row : city) Arrays.setAll(row, i -> s.nextInt());
        Node taxi = new Node(s.nextInt() - 1, s.nextInt() - 1, 0);
        Node[][] goals = new Node[n][n];
        for (int i = 0; i < m; i++) {
            goals[s.nextInt() - 1][s.nextInt() - 1] = new Node(s.nextInt() - 1, s.nextInt() - 1, 0);
        }
        for (; m > 0; m--) {
            Node guest = find(taxi, p -> goals[p.y][p.x] != null);
            if (guest == null) break;
            Node goal = goals[guest.y][guest.x];
            goals[guest.y][guest.x] = null;
            taxi = find(guest, p -> p.y == goal.y && p.x == goal.x);
            if (taxi == null || guest.cost + taxi.cost > oil) break;
            oil += taxi.cost - guest.cost;
        }
        System.out.println(m == 0 ? oil : -1);
    }
}
