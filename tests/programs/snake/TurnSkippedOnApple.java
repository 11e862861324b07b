// verdict: wrong-answer
// mistakes: turn-skipped-on-apple
package simulation;

import java.io.*;
import java.util.*;

public class TurnSkippedOnApple {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine());
        boolean[][] apple = new boolean[N + 1][N + 1];
        for (int K = Integer.parseInt(br.readLine()); K > 0; K--) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            apple[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = true;
        }
        HashMap<Integer, Character> change = new HashMap<>();
        for (int L = Integer.parseInt(br.readLine()); L > 0; L--) {
            String[] s = br.readLine().split(" ");
            change.put(Integer.parseInt(s[0]), s[1].charAt(0));
        }
        int[] dx = {0, -1, 0, 1}, dy = {1, 0, -1, 0};
        LinkedList<Integer> snake = new LinkedList<>(Arrays.asList(1001));
        int x = 1, y = 1, d = 0, time = 0;
        while (true) {
            time++;
            x += dx[d];
            y += dy[d];
            if (x < 1 || y < 1 || x > N || y > N || snake.contains(x * 1000 + y)) break;
            snake.offer(x * 1000 + y);
            if (apple[x][y]) {
                apple[x][y] = false;
                continue;
            }
            snake.poll();
            if (change.containsKey(time)) d = change.get(time) == 'L' ? (d + 1) % 4 : (d + 3) % 4;
        }
        System.out.println(time);
    }
}
