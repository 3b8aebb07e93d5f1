package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Adds 2 for each conflicting pair, which overestimates on just 7 boards. */
@Mistake(
        method = "heuristic",
        cause = "conflict-per-pair",
        hint =
                "Linear conflicts are counted for each pair. One tile that steps aside can settle several pairs at once.")
public final class ConflictPerPair extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.manhattan(board, puzzle)
                + 2
                        * Tiles.lines(board, puzzle.goal()).stream()
                                .mapToInt(Tiles::inversions)
                                .sum();
    }
}
