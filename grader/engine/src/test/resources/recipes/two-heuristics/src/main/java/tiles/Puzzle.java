package tiles;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.api.Displayed;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.api.SuccessorCalls;

/** The 8-puzzle. A board is nine digits, row by row, and 0 is the blank. */
public record Puzzle(String start) implements Problem<String>, Displayed<String> {
    public static final String GOAL = "123456780";

    public static Puzzle parse(String text) {
        return new Puzzle(text);
    }

    @Override
    public boolean isGoal(String board) {
        return board.equals(GOAL);
    }

    @Override
    public List<Step<String>> successors(String board) {
        SuccessorCalls.count();
        int blank = board.indexOf('0');
        List<Step<String>> steps = new ArrayList<>();
        for (int cell = 0; cell < 9; cell++) {
            if (Math.abs(cell / 3 - blank / 3) + Math.abs(cell % 3 - blank % 3) == 1) {
                char[] next = board.toCharArray();
                next[blank] = next[cell];
                next[cell] = '0';
                steps.add(new Step<>(new String(next), 1));
            }
        }
        return steps;
    }

    @Override
    public String display(String board) {
        return (board.substring(0, 3) + " / " + board.substring(3, 6) + " / " + board.substring(6)).replace('0', '_');
    }

    @Override
    public String toString() {
        return start;
    }
}
