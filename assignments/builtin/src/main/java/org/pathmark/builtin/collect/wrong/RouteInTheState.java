package org.pathmark.builtin.collect.wrong;

import java.util.List;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.collect.OwnStates;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.maze.Cell;

/** Makes the route a part of the state. */
@Mistake(method = "problem", cause = "states-split")
public final class RouteInTheState extends OwnStates {
    @Override
    protected Object identity(Progress progress, List<Cell> route) {
        return route;
    }
}
