package org.pathmark.builtin.informed.wrong;

import java.util.stream.IntStream;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Counts the pairs of tiles that are out of order. */
@Mistake(
        method = "heuristic",
        cause = "inversions-counted",
        hint = "This counts inversions, and one vertical move can undo two of them.")
public final class Inversions extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.inversions(IntStream.range(0, 9)
                .map(cell -> board.tile(cell / 3, cell % 3))
                .filter(tile -> tile != 0)
                .toArray());
    }
}
