// verdict: wrong-answer
// mistakes: unreachable-ride-counted
import java.io.*;
import java.util.*;

public class UnreachableRideCounted {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static int[][] map;

    static int[] line() throws IOException {
        return Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static int[][] bfs(int[] from) {
        int[][] dist = new int[map.length + 1][map.length + 1];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[from[0]][from[1]] = 0;
        LinkedList<int[]> q = new LinkedList<>();
        for (int[] p = from; p != null; p = q.poll()) {
            for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = p[0] + d[0], c = p[1] + d[1];
                if (r < 1 || c < 1 || r > map.length || c > map.length) continue;
                if (map[r - 1][c - 1] == 0 && dist[r][c] == -1) {
                    dist[r][c] = dist[p[0]][p[1]] + 1;
                    q.offer(new int[] {r, c});
                }
            }
        }
        return dist;
    }

    static int solve(int[] taxi, List<int[]> people, int fuel) {
        while (!people.isEmpty()) {
            int[][] dist = bfs(taxi);
            int[] p = people.stream()
                    .filter(o -> dist[o[0]][o[1]] != -1)
                    .min(Comparator.comparingInt(o -> dist[o[0]][o[1]] * 900 + o[0] * 30 + o[1]))
                    .orElse(null);
            if (!people.remove(p) || (fuel -= dist[p[0]][p[1]]) < 0) return -1;
            int cost = bfs(p)[p[2]][p[3]];
            if ((fuel -= cost) < 0) return -1;
            fuel += cost * 2;
            taxi = new int[] {p[2], p[3]};
        }
        return fuel;
    }

    public static void main(String[] args) throws IOException {
        int[] nmf = line();
        map = new int[nmf[0]][];
        for (int i = 0; i < nmf[0]; i++) map[i] = line();
        int[] taxi = line();
        List<int[]> people = new ArrayList<>();
        while (people.size() < nmf[1]) people.add(line());
        System.out.println(solve(taxi, people, nmf[2]));
    }
}
