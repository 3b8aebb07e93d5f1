package org.pathmark.builtin.fifteen.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Lets a difference in rows cancel one in columns. */
@Mistake(
        method = "heuristic",
        cause = "abs-of-sum",
        hint = "The row and column differences are added before their size is taken, so they can cancel.")
public final class AbsOfSum extends FifteenTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, puzzle.goal(), 1, (rows, columns) -> Math.abs(rows + columns));
    }
}
