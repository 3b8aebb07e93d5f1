package staff;

import org.pathmark.authoring.Mistake;
import sokoban.*;

/** Sound, but of the lower tier. */
@Mistake(method = "heuristic")
public final class NoDeadEnds extends Reference {
    @Override
    public double heuristic(Position position, Level level) {
        return nearestTargets(position, level);
    }
}
