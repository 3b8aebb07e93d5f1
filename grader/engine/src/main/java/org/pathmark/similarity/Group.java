package org.pathmark.similarity;

import java.util.Collections;
import java.util.List;

/**
 * Submissions that share code.
 *
 * @param members their places in the list that was compared, in order
 * @param prints the fingerprints that most of them have, by their numbers, in order
 * @param share the part of a member's fingerprints that those are: the median
 */
public record Group(List<Integer> members, List<Integer> prints, double share) {
    /** Any fewer are shown as a pair. */
    static final int FEWEST = 3;

    boolean hasMember(int submission) {
        return Collections.binarySearch(members, submission) >= 0;
    }

    boolean hasPrint(int print) {
        return Collections.binarySearch(prints, print) >= 0;
    }
}
