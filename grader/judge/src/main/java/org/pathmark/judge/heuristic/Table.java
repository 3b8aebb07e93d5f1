package org.pathmark.judge.heuristic;

import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** A heuristic's value on each state, beside the true distance. */
public record Table(Graph graph, Labels labels, double[] distances, double[] values) {
    int size() {
        return values.length;
    }

    double h(int state) {
        return values[state];
    }

    double distance(int state) {
        return distances[state];
    }

    String label(int state) {
        return labels.get(state);
    }

    /** Says how much was checked. */
    String scope(long count, String noun) {
        return "proved on all " + Words.count(count, noun);
    }
}
