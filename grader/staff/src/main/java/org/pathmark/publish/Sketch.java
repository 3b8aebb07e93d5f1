package org.pathmark.publish;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** A small graph with named states, as a problem. It starts at S, and its goals are the states named G-something. */
final class Sketch implements Problem<String> {
    private final Map<String, List<Step<String>>> steps = new HashMap<>();
    private final Map<String, Double> estimates = new HashMap<>();

    /** Reads edges such as {@code "S A 1, A G 2"} and estimates such as {@code "S 3, A 2"}; others are 0. */
    static Sketch of(String edges, String estimates) {
        Sketch sketch = new Sketch();
        for (String edge : edges.split(", ", -1)) {
            String[] words = edge.split(" ", -1);
            sketch.connect(words[0], words[1], Double.parseDouble(words[2]));
        }
        for (String estimate : estimates.isEmpty() ? new String[0] : estimates.split(", ", -1)) {
            String[] words = estimate.split(" ", -1);
            sketch.estimates.put(words[0], Double.parseDouble(words[1]));
        }
        return sketch;
    }

    /**
     * Draws a graph in which long steps are dear, so that most states are reached again and again, each time more
     * cheaply. Costs are whole, and the heuristic is half of the true distance.
     */
    static Sketch tangle(int size, boolean solvable, RandomGenerator random) {
        Sketch sketch = new Sketch();
        IntFunction<String> name = state -> state == 0 ? "S" : state == size - 1 && solvable ? "G" : "N" + state;
        for (int from = 0; from < size; from++) {
            List<Integer> strides = new ArrayList<>(List.of(-2, 1, 2, 3, 4));
            Collections.shuffle(strides, new Random(random.nextLong()));
            for (int stride : strides) {
                if (from + stride >= 0 && from + stride < size) {
                    sketch.connect(
                            name.apply(from), name.apply(from + stride), 2 * stride * stride + random.nextInt(12));
                }
            }
        }
        Space<String> space = Space.of(sketch);
        for (int state = 0; state < space.states().size(); state++) {
            sketch.estimates.put(space.states().get(state), solvable ? Math.floor(space.distances()[state] / 2) : 0);
        }
        return sketch;
    }

    /** Returns the same graph with every cost and estimate divided. */
    Sketch dividedBy(double divisor) {
        Sketch scaled = new Sketch();
        steps.forEach((from, out) -> out.forEach(step -> scaled.connect(from, step.state(), step.cost() / divisor)));
        estimates.forEach((state, estimate) -> scaled.estimates.put(state, estimate / divisor));
        return scaled;
    }

    private void connect(String from, String to, double cost) {
        steps.computeIfAbsent(from, state -> new ArrayList<>()).add(new Step<>(to, cost));
    }

    double estimate(String state) {
        return estimates.getOrDefault(state, 0.0);
    }

    @Override
    public String start() {
        return "S";
    }

    @Override
    public boolean isGoal(String state) {
        return state.startsWith("G");
    }

    @Override
    public List<Step<String>> successors(String state) {
        return steps.getOrDefault(state, List.of());
    }
}
