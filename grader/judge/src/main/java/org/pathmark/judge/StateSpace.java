package org.pathmark.judge;

import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/**
 * States, the moves between them, and how far each is from a goal.
 *
 * @param distances h*. It is infinite where no goal can be reached and, in a sample, where it is not known
 * @param complete whether these are all of the problem's states, so that checking them is a proof
 * @param bounds the cost of a known path to a goal, which is never below h*. In a sample, more states may have one
 *     than have an exact distance
 */
public record StateSpace(
        Graph graph,
        Labels labels,
        double[] distances,
        boolean complete,
        StateCoordinates coordinates,
        double[] bounds) {
    /** Makes a space in which every known path is a cheapest one. */
    public StateSpace(Graph graph, Labels labels, double[] distances, boolean complete, StateCoordinates coordinates) {
        this(graph, labels, distances, complete, coordinates, distances);
    }
}
