package org.pathmark.key;

import org.pathmark.judge.Aspect;

/**
 * One line of a report.
 *
 * @param id stable, and starts with the method's name
 * @param hundredths its points, in hundredths, so that they add up exactly
 * @param round whether its partial credit comes in plain steps
 */
public record Case(String id, Aspect aspect, int hundredths, boolean hidden, boolean round) {
    /** Keeps a share that should be a whole number of steps from falling just short of it. */
    private static final double FLOAT_ERROR = 1e-9;

    public Case(String id, Aspect aspect, int hundredths, boolean hidden) {
        this(id, aspect, hundredths, hidden, false);
    }

    public Case worth(int other) {
        return new Case(id, aspect, other, hidden, round);
    }

    /** Returns the points that a share of it earns. They are rounded down, by steps that leave a half exact. */
    public double earned(double credit) {
        if (!round) {
            return Math.floor(credit * hundredths) / 100;
        }
        int step = hundredths >= 100 && hundredths % 20 == 0 ? 10 : hundredths >= 50 && hundredths % 10 == 0 ? 5 : 1;
        return Math.floor(credit * hundredths / step + FLOAT_ERROR) * step / 100;
    }

    public String method() {
        return id.substring(0, id.indexOf('/'));
    }
}
