package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Swaps the row and the column of each home. */
@Mistake(
        method = "heuristic",
        cause = "rows-and-columns-swapped",
        hint = "Rows and columns are swapped somewhere. tile takes the row first.")
public final class RowsForColumns extends InformedTextbook {
    private static final Board TRANSPOSED = Board.parse("1 4 7 / 2 5 8 / 3 6 0");

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, TRANSPOSED, 1, (rows, columns) -> Math.abs(rows) + Math.abs(columns));
    }
}
