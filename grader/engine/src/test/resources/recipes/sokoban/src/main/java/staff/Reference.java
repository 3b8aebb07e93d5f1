package staff;

import org.pathmark.textbook.Textbook;
import sokoban.*;

public class Reference extends Textbook implements Sokoban {
    public double heuristic(Position position, Level level) {
        for (int box : position.boxes()) {
            if (isStuck(box, level) && !level.targets().contains(box)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return nearestTargets(position, level);
    }

    boolean isStuck(int box, Level level) {
        return (level.isWall(box - 1) || level.isWall(box + 1))
                && (level.isWall(box - level.width()) || level.isWall(box + level.width()));
    }

    static double nearestTargets(Position position, Level level) {
        int sum = 0;
        for (int box : position.boxes()) {
            int nearest = Integer.MAX_VALUE;
            for (int target : level.targets()) {
                nearest = Math.min(nearest, apart(box, target, level));
            }
            sum += nearest;
        }
        return sum;
    }

    static int apart(int one, int other, Level level) {
        int width = level.width();
        return Math.abs(one % width - other % width) + Math.abs(one / width - other / width);
    }
}
