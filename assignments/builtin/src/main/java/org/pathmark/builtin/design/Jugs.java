package org.pathmark.builtin.design;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** Water jugs. A state lists the litres in each jug. A sample overrides what it does differently. */
public class Jugs implements Problem<List<Integer>> {
    /** Stands for the tap, as the source of a move, and for the drain, as its end. */
    protected static final int OUTSIDE = -1;

    private final List<Integer> capacities;
    private final int wanted;

    public Jugs(List<Integer> capacities, int wanted) {
        this.capacities = capacities;
        this.wanted = wanted;
    }

    @Override
    public List<Integer> start() {
        return Collections.nCopies(capacities.size(), 0);
    }

    @Override
    public boolean isGoal(List<Integer> litres) {
        return litres.contains(wanted);
    }

    @Override
    public List<Step<List<Integer>>> successors(List<Integer> litres) {
        List<Step<List<Integer>>> steps = new ArrayList<>();
        for (int from = OUTSIDE; from < litres.size(); from++) {
            for (int to = OUTSIDE; to < litres.size(); to++) {
                int moved = from == to ? 0 : moved(litres, from, to);
                if (moved > 0) {
                    List<Integer> next = new ArrayList<>(litres);
                    add(next, from, -moved);
                    add(next, to, moved);
                    steps.add(new Step<>(next, cost(moved)));
                }
            }
        }
        return steps;
    }

    protected int moved(List<Integer> litres, int from, int to) {
        return Math.min(
                from == OUTSIDE ? Integer.MAX_VALUE : litres.get(from),
                to == OUTSIDE ? Integer.MAX_VALUE : capacities.get(to) - litres.get(to));
    }

    protected double cost(int moved) {
        return moved;
    }

    private static void add(List<Integer> litres, int jug, int more) {
        if (jug != OUTSIDE) {
            litres.set(jug, litres.get(jug) + more);
        }
    }
}
