package staff;

import sokoban.*;

/** Stronger than the reference: no target here is by a wall, and a box cannot leave one. It marks dead ends with a large number. */
public final class AlongWalls extends Reference {
    @Override
    public double heuristic(Position position, Level level) {
        boolean stuck = position.boxes().stream()
                .anyMatch(box -> level.isWall(box - 1)
                        || level.isWall(box + 1)
                        || level.isWall(box - level.width())
                        || level.isWall(box + level.width()));
        return stuck ? 1_000_000 : nearestTargets(position, level);
    }
}
