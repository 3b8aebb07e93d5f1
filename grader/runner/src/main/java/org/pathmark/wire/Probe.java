package org.pathmark.wire;

/**
 * A landscape that grows as it is walked: call k proposes a new state {@code rises[k]} above the current one. The
 * proposals do not depend on what was accepted, so counts of acceptances are exactly binomial.
 */
public record Probe(double startEnergy, double[] rises) implements Terrain {
    @Override
    public Spot start(long seed) {
        return new Spot(new int[] {0}, startEnergy);
    }

    @Override
    public Spot random(long seed, int call) {
        return new Spot(new int[] {-1}, startEnergy + 1);
    }

    @Override
    public int degree(Spot spot) {
        return 1;
    }

    @Override
    public Spot neighbor(Spot from, int move, int call) {
        return new Spot(new int[] {call + 1}, from.energy() + rises[call % rises.length]);
    }
}
