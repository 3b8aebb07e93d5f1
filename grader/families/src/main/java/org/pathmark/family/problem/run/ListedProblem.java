package org.pathmark.family.problem.run;

import java.util.List;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/**
 * A student's own problem, numbered breadth-first from its start. Its goals have no edges.
 *
 * @param faults the first sign that its states are not values, if there was one
 */
public record ListedProblem(Graph graph, Labels labels, List<Fault> faults) implements Evidence {
    /** A way for states not to be values. */
    public enum Kind {
        UNEQUAL,
        HASHED_APART,
        CHANGED,
        OTHER_MOVES_LATER,
        EQUAL_BUT_OTHER_GOAL,
        EQUAL_BUT_OTHER_MOVES
    }

    /** The text of two states that show a fault. */
    public record Fault(Kind kind, String one, String other) {}
}
