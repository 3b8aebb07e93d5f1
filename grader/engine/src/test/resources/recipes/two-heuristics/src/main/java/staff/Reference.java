package staff;

import tiles.Heuristics;
import tiles.Puzzle;

/** Goes through the cells. */
public class Reference implements Heuristics {
    @Override
    public int hamming(String board) {
        int misplaced = 0;
        for (int cell = 0; cell < 9; cell++) {
            if (board.charAt(cell) != '0' && board.charAt(cell) != Puzzle.GOAL.charAt(cell)) {
                misplaced++;
            }
        }
        return misplaced;
    }

    @Override
    public double manhattan(String board, Puzzle puzzle) {
        int sum = 0;
        for (int cell = 0; cell < 9; cell++) {
            int home = board.charAt(cell) - '1';
            if (home >= 0) {
                sum += Math.abs(cell / 3 - home / 3) + Math.abs(cell % 3 - home % 3);
            }
        }
        return sum;
    }
}
