package org.pathmark.builtin.fifteen.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Leaves the root out of the straight-line distance. */
@Mistake(
        method = "heuristic",
        cause = "distance-squared",
        hint = "Distances are squared, and a square grows faster than the number of moves.")
public final class SquaredDistance extends FifteenTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, puzzle.goal(), 1, (rows, columns) -> rows * rows + columns * columns);
    }
}
