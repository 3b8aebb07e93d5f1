package org.pathmark.judge.heuristic;

/** Counts the violations of one rule, and keeps the smallest witness: the state nearest to a goal. */
final class Violations {
    /** Violations in at most this share of the places are rare, and keep {@link #RARE_CREDIT} of the marks. */
    private static final double RARE = 0.01;

    private static final double RARE_CREDIT = 0.5;

    private final Table table;
    private int count;
    private int nearest = -1;

    Violations(Table table) {
        this.table = table;
    }

    void add(int state) {
        count++;
        if (nearest < 0 || table.distance(state) < table.distance(nearest)) {
            nearest = state;
        }
    }

    int count() {
        return count;
    }

    int nearest() {
        return nearest;
    }

    double credit(int places) {
        return count == 0 ? 1 : count <= RARE * places ? RARE_CREDIT : 0;
    }
}
