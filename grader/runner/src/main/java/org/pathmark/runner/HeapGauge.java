package org.pathmark.runner;

/** Says when the heap is filling, so that the tests let go of the handles that they no longer hold. */
final class HeapGauge {
    private long reported;
    private long weightChecked;

    /** Looks at the heap only when the weight of the objects that have crossed has changed. */
    boolean isFilling(long weight) {
        if (weight == weightChecked) {
            return false;
        }
        weightChecked = weight;
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        boolean crowded = used > runtime.maxMemory() / 3 && used > reported + runtime.maxMemory() / 16;
        reported = crowded ? used : Math.min(reported, used);
        return crowded;
    }
}
