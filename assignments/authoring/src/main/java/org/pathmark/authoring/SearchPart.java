package org.pathmark.authoring;

import java.util.List;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;

/**
 * A search for a path. Small trap graphs that suit the algorithm are added to the instances.
 *
 * @param algorithm an interface of the student API, such as {@code AStar.class}
 * @param guide the heuristic that the search is given
 */
public record SearchPart<S, P extends Problem<S>>(
        int points, Class<?> algorithm, Informed<S, P> guide, List<Instance<S, P>> instances) implements Part {}
