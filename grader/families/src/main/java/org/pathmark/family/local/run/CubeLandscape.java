package org.pathmark.family.local.run;

import java.util.SplittableRandom;

/** A landscape over a few bits, with a table of every state's energy. A move flips one bit, and the start has none set. */
public record CubeLandscape(double[] energies) implements LandscapeData {
    public int bits() {
        return Integer.numberOfTrailingZeros(energies.length);
    }

    @Override
    public LandscapeState start(long seed) {
        return stateOf(0);
    }

    @Override
    public LandscapeState random(long seed, int call) {
        return stateOf(new SplittableRandom(seed + call).nextInt(energies.length));
    }

    @Override
    public int degree(LandscapeState landscapeState) {
        return bits();
    }

    @Override
    public LandscapeState neighbor(LandscapeState from, int move, int call) {
        return stateOf(from.values()[0] ^ (1 << move));
    }

    private LandscapeState stateOf(int state) {
        return new LandscapeState(new int[] {state}, energies[state]);
    }
}
