package org.pathmark.family.problem.judge;

import java.util.stream.IntStream;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** One of two problems that are compared: the student's, or the model. Its start is state 0. */
record Side(Graph graph, Labels labels) {
    /** Returns the edges out of a state. A goal has none that count. */
    IntStream edges(int state) {
        return graph.isGoal(state) ? IntStream.empty() : IntStream.range(graph.first(state), graph.end(state));
    }

    String target(int edge) {
        return labels.get(graph.target(edge));
    }
}
