package org.pathmark.family.search.judge;

import java.util.List;

/** The part of an algorithm's descriptor that its judge needs. It is a public record, which keys name and kits hold. */
public interface SearchRules {
    Theorem theorem();

    /** Returns the known ways of getting the algorithm wrong. */
    List<MistakePattern> mistakes();

    /** Returns the numbers that a probe is given beside a problem whose best path has some length, one for each call. */
    default double[] probeParameters(double best) {
        return new double[] {0};
    }

    /** Tells whether a path's length is its number of steps, whatever they cost. */
    default boolean countsSteps() {
        return false;
    }

    /** Tells whether the search is right without a closed set, since it takes up no path whose f is above the best cost. */
    default boolean allowsTreeSearch() {
        return false;
    }

    /** Returns the words that begin a witness, for a search that is given a number beside the problem. */
    default String setting(double parameter) {
        return "";
    }
}
