package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Writes ^ for a square. */
@Mistake(method = "heuristic", cause = "not-a-number")
public final class CaretForPower extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, puzzle.goal(), 1, (rows, columns) -> Math.sqrt((rows ^ 2) + (columns ^ 2)));
    }
}
