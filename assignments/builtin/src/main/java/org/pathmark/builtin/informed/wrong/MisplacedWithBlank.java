package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Counts the blank among the misplaced tiles. */
@Mistake(
        method = "heuristic",
        cause = "blank-counted",
        hint = "The blank is counted as a tile. One move then changes two terms, though it costs only 1.")
public final class MisplacedWithBlank extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, puzzle.goal(), 0, (rows, columns) -> rows == 0 && columns == 0 ? 0 : 1);
    }
}
