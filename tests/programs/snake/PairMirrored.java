// verdict: wrong-answer
// mistakes: left-right-swapped row-column-swapped
import java.awt.Point;
import java.util.ArrayList;
import java.util.Scanner;

public class PairMirrored {
    enum Way {
        EAST(1, 0), NORTH(0, -1), WEST(-1, 0), SOUTH(0, 1);

        final int dx, dy;

        Way(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        Way after(String command) {
            if (command == null) return this;
            return values()[Math.floorMod(ordinal() + (command.equals("D") ? 1 : -1), 4)];
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt();
        ArrayList<Point> apples = new ArrayList<>(), worm = new ArrayList<>();
        while (apples.size() < k) apples.add(new Point(sc.nextInt(), sc.nextInt()));
        String[] commands = new String[10200];
        sc.nextInt();
        while (sc.hasNext()) commands[sc.nextInt()] = sc.next();

        Point p = new Point(1, 1);
        Way way = Way.EAST;
        int result = 0;
        do {
            worm.add(new Point(p));
            if (result > 0 && !apples.remove(p)) worm.remove(0);
            way = way.after(commands[result++]);
            p.translate(way.dx, way.dy);
        } while (p.x > 0 && p.y > 0 && p.x <= n && p.y <= n && !worm.contains(p));
        System.out.print(result);
    }
}
