package org.pathmark.puzzle;

import java.util.List;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;

/** The problem of sliding tiles until the board equals a goal. Each slide costs 1. */
public interface SlidingPuzzle extends Reversible<Board> {
    /** Returns the board to reach. */
    @Override
    Board goal();

    /** Returns the same steps as {@link #successors}, since every slide can be undone. */
    @Override
    default List<Step<Board>> predecessors(Board state) {
        return successors(state);
    }

    /** Makes the puzzle that leads from one board to another. */
    static SlidingPuzzle of(Board start, Board goal) {
        return new Slides(start, goal);
    }

    /** Reads a puzzle as it prints, such as {@code "1 2 / 0 3 to 1 2 / 3 0"}. */
    static SlidingPuzzle parse(String text) {
        String[] boards = text.split(" to ", -1);
        if (boards.length != 2) {
            throw new IllegalArgumentException("expected \"START to GOAL\", but found \"" + text + "\"");
        }
        return of(Board.parse(boards[0]), Board.parse(boards[1]));
    }
}
