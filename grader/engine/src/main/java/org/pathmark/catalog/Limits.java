package org.pathmark.catalog;

import java.time.Duration;

/**
 * What a submission may use. These stay outside the key, so that they can be raised without a new version.
 *
 * @param methodTime CPU time plus time asleep, for all the cases of one method together
 */
public record Limits(Duration methodTime, int heapMegabytes) {
    public static final Limits STANDARD = new Limits(Duration.ofSeconds(8), 512);
    public static final int MOST_SECONDS = 120;
    public static final int LEAST_MEGABYTES = 128;
    public static final int MOST_MEGABYTES = 2048;

    /** Returns the time for one case. It leaves a method enough to go on after one endless loop, but not two. */
    public Duration caseTime() {
        return methodTime.multipliedBy(3).dividedBy(4);
    }
}
