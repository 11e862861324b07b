// verdict: runtime-error
// fault: history array holds N*N moves
// situations: long-game more-seconds-than-cells
// crash: ArrayIndexOutOfBoundsException 36
import java.io.*;

public class ShortHistory {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));

    static int next() throws IOException {
        return in.nextToken() == StreamTokenizer.TT_WORD ? in.sval.charAt(0) : (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next();
        int[][] state = new int[n + 2][n + 2];
        for (int k = next(); k > 0; k--) state[next()][next()] = 'A';
        int[] turns = new int[10200];
        for (int l = next(); l > 0; l--) turns[next()] = next();

        int[][] history = new int[n * n][];
        history[0] = new int[] {1, 1};
        state[1][1] = 'S';
        int tail = 0, vr = 0, vc = 1;
        for (int t = 1; ; t++) {
            int r = history[t - 1][0] + vr, c = history[t - 1][1] + vc;
            if (r == 0 || c == 0 || r > n || c > n || state[r][c] == 'S') {
                System.out.println(t);
                System.exit(0);
            }
            if (state[r][c] != 'A') {
                int[] end = history[tail++];
                state[end[0]][end[1]] = 0;
            }
            state[r][c] = 'S';
            history[t] = new int[] {r, c};
            if (turns[t] != 0) {
                int sign = turns[t] == 'D' ? 1 : -1, old = vr;
                vr = sign * vc;
                vc = -sign * old;
            }
        }
    }
}
