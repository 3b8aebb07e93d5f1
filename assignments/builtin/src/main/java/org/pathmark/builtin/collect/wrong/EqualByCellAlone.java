package org.pathmark.builtin.collect.wrong;

import java.util.List;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.OwnStates;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.maze.Cell;

/** Takes two states on one cell for equal. */
@Mistake(method = "problem", cause = "states-merged")
public final class EqualByCellAlone extends OwnStates {
    @Override
    protected Object identity(Progress progress, List<Cell> route) {
        return progress.cell();
    }
}
