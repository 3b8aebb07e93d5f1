package org.pathmark.junit;

/** Says when the tests should look for handles that they have let go of, which takes a garbage collection. */
final class CollectionSchedule {
    private static final long WEIGHT_WITHIN_A_TEST = 2_000_000;
    private static final long WEIGHT_BETWEEN_TESTS = 200_000;

    private long weightLeft;
    private boolean requested;

    void request() {
        requested = true;
    }

    /** Takes the weight of the objects that have crossed and are still held. */
    boolean isDue(long weight, boolean betweenTests) {
        return requested || weight > 2 * weightLeft + (betweenTests ? WEIGHT_BETWEEN_TESTS : WEIGHT_WITHIN_A_TEST);
    }

    void done(long weight) {
        weightLeft = weight;
        requested = false;
    }
}
