package org.pathmark.authoring;

import java.util.List;

/**
 * A search for a path. Small trap graphs that suit the algorithm are added to the instances.
 *
 * @param algorithm an interface of the student API, such as {@code AStar.class}
 * @param reopening whether the heuristic may be inconsistent, so that A* has to reopen closed states
 */
public record SearchPart(Class<?> algorithm, boolean reopening, List<Instance<?, ?>> instances) implements Part {
    public static SearchPart of(Class<?> algorithm, Instance<?, ?>... instances) {
        return new SearchPart(algorithm, false, List.of(instances));
    }

    public SearchPart withReopening() {
        return new SearchPart(algorithm, true, instances);
    }
}
