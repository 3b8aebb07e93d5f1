package org.pathmark.builtin.collect.wrong;

import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Round;
import org.pathmark.maze.Errand;

/** Does not count a target under the start as visited. */
@Mistake(method = "problem", cause = "start-target-missed")
public final class StartTargetMissed extends CollectTextbook {
    @Override
    public Problem<Progress> problem(Errand errand) {
        return new Round(errand) {
            @Override
            public Progress start() {
                return new Progress(errand.start(), errand.targets());
            }
        };
    }

    @Override
    public double heuristic(Progress state, Errand errand) {
        return super.heuristic(
                new Progress(state.cell(), state.onto(errand.start()).left()), errand);
    }
}
