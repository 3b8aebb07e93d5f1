package staff;

import java.util.stream.IntStream;
import tiles.Heuristics;
import tiles.Puzzle;

/** Goes through the tiles. */
public final class ByTile implements Heuristics {
    private static IntStream distances(String board) {
        return "12345678".chars().map(tile -> {
            int at = board.indexOf(tile);
            int home = Puzzle.GOAL.indexOf(tile);
            return Math.abs(at / 3 - home / 3) + Math.abs(at % 3 - home % 3);
        });
    }

    @Override
    public int hamming(String board) {
        return distances(board).map(Integer::signum).sum();
    }

    @Override
    public double manhattan(String board, Puzzle puzzle) {
        return distances(board).sum();
    }
}
