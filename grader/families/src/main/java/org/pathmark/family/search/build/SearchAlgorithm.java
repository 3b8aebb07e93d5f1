package org.pathmark.family.search.build;

import java.util.List;
import java.util.OptionalDouble;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.Descriptor;
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.key.Seeds;
import org.pathmark.wire.Graph;

/**
 * All that Pathmark knows of one search. It is a class in the package {@code algorithm}, named after its interface, as
 * {@code AStarAlgorithm} is.
 */
public interface SearchAlgorithm extends Descriptor {
    /** Returns its theorem and its known mistakes. */
    SearchRules rules();

    Budget budget();

    List<Trap> traps(Seeds seeds);

    /** Returns the traps that are added when the author's heuristic may be inconsistent. */
    default List<Trap> trapsForReopening(Seeds seeds) {
        throw new AuthoringException("Only A* can be asked to reopen states.");
    }

    /** Tells whether it searches again and again from the start, with a rising bound. */
    default boolean deepens() {
        return false;
    }

    /** Tells whether it promises a best path. */
    default boolean isOptimal() {
        return true;
    }

    /** Returns the numbers that it is called with, one call for each, given the best path's length. */
    default double[] parameters(double best, Graph graph, boolean trap) {
        return new double[] {0};
    }

    /** Returns its weight on h, if it can be judged on the region around a best path when the states are too many to list. */
    default OptionalDouble regionWeight() {
        return isOptimal() ? OptionalDouble.of(1) : OptionalDouble.empty();
    }

    /** Throws an {@link AuthoringException} if it cannot be judged on a graph. */
    default void requireSuitable(Graph graph) {}
}
