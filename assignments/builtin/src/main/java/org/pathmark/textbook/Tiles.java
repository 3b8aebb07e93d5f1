package org.pathmark.textbook;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;

/** Heuristics for sliding puzzles of any size and goal. */
public final class Tiles {
    /** What one tile adds, given how many rows and columns it is from home. */
    @FunctionalInterface
    public interface Term {
        double of(int rows, int columns);
    }

    private Tiles() {}

    public static double misplaced(Board board, SlidingPuzzle puzzle) {
        return sum(board, puzzle.goal(), 1, (rows, columns) -> rows == 0 && columns == 0 ? 0 : 1);
    }

    public static double manhattan(Board board, SlidingPuzzle puzzle) {
        return sum(board, puzzle.goal(), 1, (rows, columns) -> Math.abs(rows) + Math.abs(columns));
    }

    /** Manhattan distance, plus 2 for each tile that must leave its home line to let others pass. */
    public static double linearConflict(Board board, SlidingPuzzle puzzle) {
        double conflicts = 0;
        for (int[] homes : lines(board, puzzle.goal())) {
            conflicts += homes.length - longestRising(homes);
        }
        return manhattan(board, puzzle) + 2 * conflicts;
    }

    /** Sums a term over the tiles from {@code firstTile} up. Starting from 0 counts the blank. */
    public static double sum(Board board, Board goal, int firstTile, Term term) {
        double sum = 0;
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                int tile = board.tile(row, column);
                if (tile >= firstTile) {
                    sum += term.of(row - goal.rowOf(tile), column - goal.columnOf(tile));
                }
            }
        }
        return sum;
    }

    /** Returns, for each row and column, where along it the tiles that stand and belong in it have their homes. */
    public static List<int[]> lines(Board board, Board goal) {
        List<int[]> lines = new ArrayList<>();
        for (int line = 0; line < board.size(); line++) {
            int[] across = new int[board.size()];
            int[] down = new int[board.size()];
            int inRow = 0;
            int inColumn = 0;
            for (int at = 0; at < board.size(); at++) {
                int tile = board.tile(line, at);
                if (tile != 0 && goal.rowOf(tile) == line) {
                    across[inRow++] = goal.columnOf(tile);
                }
                tile = board.tile(at, line);
                if (tile != 0 && goal.columnOf(tile) == line) {
                    down[inColumn++] = goal.rowOf(tile);
                }
            }
            lines.add(Arrays.copyOf(across, inRow));
            lines.add(Arrays.copyOf(down, inColumn));
        }
        return lines;
    }

    /** Counts the pairs that stand in the wrong order. */
    public static int inversions(int[] values) {
        int pairs = 0;
        for (int later = 0; later < values.length; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                pairs += values[earlier] > values[later] ? 1 : 0;
            }
        }
        return pairs;
    }

    private static int longestRising(int[] values) {
        int[] endingAt = new int[values.length];
        int longest = 0;
        for (int last = 0; last < values.length; last++) {
            endingAt[last] = 1;
            for (int before = 0; before < last; before++) {
                if (values[before] < values[last]) {
                    endingAt[last] = Math.max(endingAt[last], endingAt[before] + 1);
                }
            }
            longest = Math.max(longest, endingAt[last]);
        }
        return longest;
    }
}
