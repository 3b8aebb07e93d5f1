package org.pathmark.family.heuristic.run;

/**
 * How often a heuristic with a budget called {@code successors}.
 *
 * @param most the most calls in one estimate of this trial
 * @param estimate which one that was. The first estimates are of the trial's states, in their order
 * @param inConstructor the calls while the solution was made, those of its static initializers included
 * @param earlier the most in one estimate of the method's earlier trials in this JVM
 */
public record CallCounts(long most, int estimate, long inConstructor, long earlier) {
    public static final CallCounts NONE = new CallCounts(0, 0, 0, 0);
}
