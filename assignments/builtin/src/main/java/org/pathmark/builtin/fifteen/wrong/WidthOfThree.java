package org.pathmark.builtin.fifteen.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;

/** Works out each tile's home as on the 8-puzzle. */
@Mistake(
        method = "heuristic",
        cause = "width-fixed-at-three",
        hint = "Rows and columns are worked out for a board of width 3. Ask the board for its size.")
public final class WidthOfThree extends FifteenTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        double sum = 0;
        for (int tile = 1; tile < 16; tile++) {
            int home = puzzle.goal().rowOf(tile) * 4 + puzzle.goal().columnOf(tile);
            sum += Math.abs(board.rowOf(tile) - home / 3) + Math.abs(board.columnOf(tile) - home % 3);
        }
        return sum;
    }
}
