package staff;

import org.pathmark.authoring.Mistake;
import sokoban.*;

/** Gives up on two boxes side by side, which can still be pushed the other way. */
@Mistake(method = "heuristic")
public final class SideBySide extends Reference {
    @Override
    public double heuristic(Position position, Level level) {
        return position.boxes().stream().anyMatch(box -> position.boxes().contains(box + 1))
                ? Double.POSITIVE_INFINITY
                : super.heuristic(position, level);
    }
}
