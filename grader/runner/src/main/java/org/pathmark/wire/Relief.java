package org.pathmark.wire;

import java.util.SplittableRandom;

/** A small landscape drawn by hand: a graph in which every state has a neighbour, with an energy for each. */
public record Relief(Graph graph, double[] energies) implements Terrain {
    @Override
    public Spot start(long seed) {
        return spot(0);
    }

    @Override
    public Spot random(long seed, int call) {
        return spot(new SplittableRandom(seed + call).nextInt(energies.length));
    }

    @Override
    public int degree(Spot spot) {
        return graph.end(spot.values()[0]) - graph.first(spot.values()[0]);
    }

    @Override
    public Spot neighbor(Spot from, int move, int call) {
        return spot(graph.target(graph.first(from.values()[0]) + move));
    }

    private Spot spot(int state) {
        return new Spot(new int[] {state}, energies[state]);
    }
}
