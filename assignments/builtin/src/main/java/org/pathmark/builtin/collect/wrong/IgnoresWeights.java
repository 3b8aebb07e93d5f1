package org.pathmark.builtin.collect.wrong;

import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Round;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Errand;

/** Makes every step cost 1. */
@Mistake(method = "problem", cause = "every-step-costs-one")
public final class IgnoresWeights extends CollectTextbook {
    @Override
    public Problem<Progress> problem(Errand errand) {
        return new Round(errand) {
            @Override
            protected List<Step<Cell>> steps(Cell from) {
                return super.steps(from).stream()
                        .map(step -> new Step<>(step.state(), 1))
                        .toList();
            }
        };
    }
}
