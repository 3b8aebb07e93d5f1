package staff;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import tiles.Puzzle;

@Mistake(method = "manhattan", cause = "searches-to-estimate")
public final class SolvesInTheConstructor extends Reference {
    private final Map<String, Integer> distances = new HashMap<>(Map.of(Puzzle.GOAL, 0));

    public SolvesInTheConstructor() {
        Puzzle own = new Puzzle(Puzzle.GOAL);
        Queue<String> open = new ArrayDeque<>(List.of(Puzzle.GOAL));
        for (String board = open.poll(); board != null; board = open.poll()) {
            for (Step<String> step : own.successors(board)) {
                if (distances.putIfAbsent(step.state(), distances.get(board) + 1) == null) {
                    open.add(step.state());
                }
            }
        }
    }

    @Override
    public double manhattan(String board, Puzzle puzzle) {
        return distances.get(board);
    }
}
