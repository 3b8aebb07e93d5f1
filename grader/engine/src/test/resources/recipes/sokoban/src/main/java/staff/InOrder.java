package staff;

import org.pathmark.authoring.Mistake;
import sokoban.*;

/** Sends the boxes to the targets in the order of their cells, which need not be the best way. */
@Mistake(method = "heuristic")
public final class InOrder extends Reference {
    @Override
    public double heuristic(Position position, Level level) {
        int sum = 0;
        for (int at = 0; at < position.boxes().size(); at++) {
            sum += apart(position.boxes().get(at), level.targets().get(at), level);
        }
        return sum;
    }
}
