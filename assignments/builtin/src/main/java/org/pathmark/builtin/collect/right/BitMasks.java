package org.pathmark.builtin.collect.right;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.builtin.collect.Relaxations;
import org.pathmark.maze.Cell;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Located;

/** States with a bit for each target that is left, and the exact cost of the rest by dynamic programming. */
public final class BitMasks implements CollectAll<BitMasks.State> {
    /** Bit i is set while target i is left. */
    public record State(Cell cell, int left) implements Located {}

    private final Map<Errand, Map<State, Double>> known = new HashMap<>();
    private final Relaxations relaxations = new Relaxations();

    @Override
    public Problem<State> problem(Errand errand) {
        return new Problem<>() {
            @Override
            public State start() {
                return arrive(errand.start(), (1 << errand.targets().size()) - 1, errand);
            }

            @Override
            public boolean isGoal(State state) {
                return state.left() == 0;
            }

            @Override
            public List<Step<State>> successors(State state) {
                List<Step<State>> steps = new ArrayList<>();
                errand.grid()
                        .steps(state.cell())
                        .forEach(step ->
                                steps.add(0, new Step<>(arrive(step.state(), state.left(), errand), step.cost())));
                return steps;
            }
        };
    }

    private static State arrive(Cell cell, int left, Errand errand) {
        int target = errand.targets().indexOf(cell);
        return new State(cell, target < 0 ? left : left & ~(1 << target));
    }

    @Override
    public double heuristic(State state, Errand errand) {
        Map<State, Double> table = known.computeIfAbsent(errand, fresh -> new HashMap<>());
        Double best = table.get(state);
        if (best == null) {
            best = IntStream.range(0, errand.targets().size())
                    .filter(target -> (state.left() >> target & 1) == 1)
                    .mapToObj(errand.targets()::get)
                    .mapToDouble(next -> relaxations.stepsOn(errand.grid()).applyAsDouble(next, state.cell())
                            + heuristic(arrive(next, state.left(), errand), errand))
                    .min()
                    .orElse(0);
            table.put(state, best);
        }
        return best;
    }
}
