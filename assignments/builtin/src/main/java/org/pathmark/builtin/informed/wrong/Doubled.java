package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Doubles Manhattan distance. */
@Mistake(method = "heuristic", cause = "inflated")
public final class Doubled extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return 2 * Tiles.manhattan(board, puzzle);
    }
}
