package org.pathmark.wire;

import java.util.Arrays;

/** A state of a {@link Terrain}, with its energy. */
public record Spot(int[] values, double energy) {
    public boolean sameAs(Spot other) {
        return Arrays.equals(values, other.values);
    }
}
