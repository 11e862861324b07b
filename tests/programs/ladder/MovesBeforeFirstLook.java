// verdict: wrong-answer
// mistakes: moves-before-first-look
import java.io.*;

public class MovesBeforeFirstLook {
    static class Rod {
        int x, size, step;

        Rod(String line, int width) {
            size = Integer.parseInt(line.split(" ")[0]);
            x = line.endsWith("1") ? width - size : 0;
            step = size == width ? 0 : line.endsWith("1") ? -1 : 1;
        }

        boolean meets(Rod other) {
            return Math.max(x, other.x) <= Math.min(x + size, other.x + other.size);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().split(" ");
        Rod[] rods = new Rod[Integer.parseInt(first[0])];
        int width = Integer.parseInt(first[1]);
        for (int i = 0; i < rods.length; i++) rods[i] = new Rod(reader.readLine(), width);

        int level = 0, time = 0;
        do {
            time++;
            for (Rod rod : rods) {
                rod.x += rod.step;
                if (rod.x == 0 || rod.x + rod.size == width) rod.step *= -1;
            }
            while (level + 1 < rods.length && rods[level].meets(rods[level + 1])) level++;
        } while (level + 1 < rods.length);
        System.out.println(time);
    }
}
