package org.pathmark.judge.heuristic;

import java.util.Arrays;
import org.pathmark.key.Territory;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** A heuristic's value on each state, beside the true distance. */
public record Table(Territory territory, double[] values) {
    int size() {
        return values.length;
    }

    Graph graph() {
        return territory.graph();
    }

    Labels labels() {
        return territory.labels();
    }

    double[] distances() {
        return territory.distances();
    }

    double h(int state) {
        return values[state];
    }

    double distance(int state) {
        return territory.distances()[state];
    }

    String label(int state) {
        return labels().get(state);
    }

    /** Returns how many states have a distance to compare with. */
    int measured() {
        return territory.complete()
                ? size()
                : (int) Arrays.stream(distances()).filter(Double::isFinite).count();
    }

    /** Says how much was checked. A sample is never called a proof. */
    String scope(long count, String noun) {
        return territory.complete()
                ? "proved on all " + Words.count(count, noun)
                : "no violation in " + Words.count(count, "sampled " + noun);
    }

    /** Counts violations, and says so if there may be more. */
    String among(long count, String noun) {
        return Words.count(count, territory.complete() ? noun : "sampled " + noun);
    }
}
