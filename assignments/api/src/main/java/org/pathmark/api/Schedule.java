package org.pathmark.api;

/** How long annealing runs, and how it cools. */
public interface Schedule {
    /** Returns the number of neighbours to propose. */
    int steps();

    /** Returns the temperature at a step. It is positive for every step from 0 up. */
    double temperature(int step);
}
