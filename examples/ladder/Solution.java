// verdict: passed
//
// Ladder, without simulating. Neighbouring sticks that start from opposite walls close the gap
// between them at two units a second, so the climber is held up by the widest gap alone.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int floors = in.nextInt();
        int width = in.nextInt();
        int[] length = new int[floors];
        int[] wall = new int[floors];

        int widestGap = 0;
        for (int i = 0; i < floors; i++) {
            length[i] = in.nextInt();
            wall[i] = in.nextInt();
            if (i > 0 && wall[i] != wall[i - 1]) {
                widestGap = Math.max(widestGap, width - length[i] - length[i - 1]);
            }
        }
        System.out.println(widestGap / 2); // Every length is even, so every gap is.
    }
}
