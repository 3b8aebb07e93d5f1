package org.pathmark.authoring;

import org.pathmark.api.Schedule;

/** A landscape to search, and the schedule that annealing is given on it. */
public record Site(String name, Ground ground, Schedule schedule, boolean hidden) {
    /** Cools geometrically from one temperature to another. */
    public static Site cooling(String name, Ground ground, int steps, double hot, double cold) {
        return new Site(name, ground, new Geometric(steps, hot, cold), false);
    }

    public Site hide() {
        return new Site(name, ground, schedule, true);
    }

    private record Geometric(int steps, double hot, double cold) implements Schedule {
        @Override
        public double temperature(int step) {
            return hot * StrictMath.pow(cold / hot, (double) step / steps);
        }
    }
}
