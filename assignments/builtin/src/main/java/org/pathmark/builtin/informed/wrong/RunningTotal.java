package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Keeps its sum in a field. */
@Mistake(method = "heuristic", cause = "depends-on-earlier-calls")
public final class RunningTotal extends InformedTextbook {
    private double total;

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        total += Tiles.manhattan(board, puzzle);
        return total;
    }
}
