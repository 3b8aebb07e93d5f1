package org.pathmark.api;

import java.util.random.RandomGenerator;

/** Simulated annealing. */
public interface Annealing {
    /**
     * Walks from the landscape's start, proposing one neighbour at each step of the schedule. A proposal that raises
     * the energy by Δ is accepted with probability exp(−Δ / T), and any other always.
     *
     * @return the state of lowest energy that the walk visited
     */
    <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random);
}
