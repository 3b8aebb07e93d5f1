package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Writes ^ for a square. */
@Mistake(method = "heuristic", cause = "not-a-number")
public final class CaretForPower extends MazeTextbook {
    @Override
    protected double estimate(int rows, int columns, boolean diagonals) {
        return Math.sqrt((rows ^ 2) + (columns ^ 2));
    }
}
