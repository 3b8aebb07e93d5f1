package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Writes the cost of a diagonal as 14 / 10. */
@Mistake(
        method = "heuristic",
        cause = "diagonals-cost-one",
        hint = "A diagonal step is counted as 1, though it costs √2. Dividing one int by another drops the fraction.")
public final class IntegerDivision extends MazeTextbook {
    @Override
    protected double estimate(int rows, int columns, boolean diagonals) {
        int diagonal = diagonals ? 14 / 10 : 2;
        return Math.abs(rows) + Math.abs(columns) - (2 - diagonal) * Math.min(Math.abs(rows), Math.abs(columns));
    }
}
