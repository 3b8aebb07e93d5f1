package org.pathmark.builtin.collect.wrong;

import java.util.List;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.CollectTextbook;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Round;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Errand;

/** Has a step that goes nowhere. */
@Mistake(method = "problem", cause = "illegal-move")
public final class MayStandStill extends CollectTextbook {
    @Override
    public Problem<Progress> problem(Errand errand) {
        return new Round(errand) {
            @Override
            protected List<Step<Cell>> steps(Cell from) {
                return Stream.concat(super.steps(from).stream(), Stream.of(new Step<>(from, 1)))
                        .toList();
            }
        };
    }
}
