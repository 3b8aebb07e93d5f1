package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Adds two admissible heuristics. */
@Mistake(
        method = "heuristic",
        cause = "heuristics-added",
        hint = "Two admissible heuristics are added, so some moves count twice. Their maximum is always safe.")
public final class SumOfTwo extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.manhattan(board, puzzle) + Tiles.misplaced(board, puzzle);
    }
}
