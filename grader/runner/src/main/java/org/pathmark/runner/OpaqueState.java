package org.pathmark.runner;

import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.pathmark.wire.Labels;

/** A state that can be compared, hashed and printed, and that gives nothing else away. */
final class OpaqueState {
    /** The states of one graph in one trial. States of different families are never equal. */
    static final class Family {
        private final long salt;
        private final long otherSalt;
        private final Optional<Labels> labels;
        long comparisons;

        /** The number of the current search's start, and whether that state has been used since this was last cleared. */
        int start;

        boolean startUsed;

        Family(long seed, Optional<Labels> labels) {
            this.labels = labels;
            SplittableRandom random = new SplittableRandom(seed);
            salt = random.nextLong();
            otherSalt = random.nextLong();
        }
    }

    final Family family;
    private final int number;

    OpaqueState(Family family, int number) {
        this.family = family;
        this.number = number;
    }

    /** Returns this state's number, noting the use. */
    int use() {
        family.startUsed |= number == family.start;
        return number;
    }

    /** Scrambles a number. Half of the result is dropped, so the salt cannot be worked back from it. */
    static int scramble(long salt, int number) {
        long bits = (salt ^ number) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 32) ^ (salt >>> 7)) * 0xD6E8FEB86659FD93L;
        return (int) (bits >>> 32);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        family.comparisons++;
        return other instanceof OpaqueState state && use() == state.use() && family == state.family;
    }

    @Override
    public int hashCode() {
        return scramble(family.salt, use());
    }

    /** Two hashes, so that a search which keys its maps by this text meets no two states that print alike. */
    @Override
    public String toString() {
        return family.labels.isPresent()
                ? family.labels.get().get(use())
                : "state-"
                        .concat(Long.toHexString((long) hashCode() << Integer.SIZE
                                | Integer.toUnsignedLong(scramble(family.otherSalt, number))));
    }
}
