package org.pathmark.builtin.collect;

import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Errand;

/** An errand as a search problem. */
public class Round implements Problem<Progress> {
    protected final Errand errand;

    public Round(Errand errand) {
        this.errand = errand;
    }

    @Override
    public Progress start() {
        return new Progress(errand.start(), errand.targets()).onto(errand.start());
    }

    @Override
    public boolean isGoal(Progress state) {
        return state.left().isEmpty();
    }

    @Override
    public List<Step<Progress>> successors(Progress state) {
        return steps(state.cell()).stream()
                .map(step -> new Step<>(state.onto(step.state()), step.cost()))
                .toList();
    }

    protected List<Step<Cell>> steps(Cell from) {
        return errand.grid().steps(from);
    }
}
