package org.pathmark.family.annealer.run;

import java.util.Arrays;

/**
 * One call of a student's neighbourhood.
 *
 * @param afterwards what the array that it was given held after the call
 * @param returned empty for null
 */
public record Proposal(int[] given, int[] afterwards, int[] returned) {
    public boolean changedItsInput() {
        return !Arrays.equals(given, afterwards);
    }
}
