package org.pathmark.family.annealer.run;

import java.util.List;
import java.util.random.RandomGenerator;

/** An instance to optimise. A state is an array of numbers: the cities in order, or 1 for each item that is taken. */
public sealed interface Objective permits TourObjective, KnapsackObjective {
    int size();

    /** Tells whether numbers are a state at all. An overweight choice is one. */
    boolean isState(int[] numbers);

    /** Returns what is to be made least. It is infinite for a state that is no solution. */
    double cost(int[] state);

    /** Tells whether a state is of the kind that runs start from, and that a neighbourhood may keep to. */
    boolean isPlain(int[] state);

    int[] start(RandomGenerator random);

    /** Makes the weakest move that is sound, from one plain state to another. */
    int[] plainMove(int[] state, RandomGenerator random);

    /** Lists every state of a small instance, with a solution to start from first. */
    List<int[]> states();

    /** Returns a number that two states of a small instance share if they are the same solution. */
    long solution(int[] state);

    /** Returns a copy of a state, as a student's method takes it. */
    Object argument(int[] state);

    /** Returns a copy of the instance, as a student's method takes it. */
    Object instance();
}
