package org.pathmark.family.problem.build;

import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** No search goes on from a goal, so what a problem offers there is not judged. */
record StoppingAtGoals<S>(Problem<S> problem) implements Problem<S> {
    @Override
    public S start() {
        return problem.start();
    }

    @Override
    public boolean isGoal(S state) {
        return problem.isGoal(state);
    }

    @Override
    public List<Step<S>> successors(S state) {
        return isGoal(state) ? List.of() : problem.successors(state);
    }
}
