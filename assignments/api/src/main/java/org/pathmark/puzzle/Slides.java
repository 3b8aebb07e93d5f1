package org.pathmark.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.api.Step;

record Slides(Board start, Board goal) implements SlidingPuzzle {
    Slides {
        if (start.size() != goal.size()) {
            throw new IllegalArgumentException("the start has size " + start.size() + " and the goal " + goal.size());
        }
    }

    @Override
    public boolean isGoal(Board state) {
        return goal.equals(state);
    }

    @Override
    public List<Step<Board>> successors(Board state) {
        List<Step<Board>> steps = new ArrayList<>(4);
        for (Board next : state.neighbors()) {
            steps.add(new Step<>(next, 1));
        }
        return steps;
    }

    @Override
    public String toString() {
        return start + " to " + goal;
    }
}
