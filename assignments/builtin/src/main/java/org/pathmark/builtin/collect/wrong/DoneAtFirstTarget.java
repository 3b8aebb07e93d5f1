package org.pathmark.builtin.collect.wrong;

import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Round;
import org.pathmark.maze.Errand;

/** Takes any target for a goal. */
@Mistake(method = "problem", cause = "goal-too-early")
public final class DoneAtFirstTarget extends CollectTextbook {
    @Override
    public Problem<Progress> problem(Errand errand) {
        return new Round(errand) {
            @Override
            public boolean isGoal(Progress state) {
                return state.left().size() < start().left().size();
            }
        };
    }
}
