package org.pathmark.wire;

/** A landscape as plain data, so that the judge can work out every energy without anyone else's code. */
public sealed interface Terrain permits Probe, Permutations, Relief {
    /** Returns the state that a run starts from. */
    Spot start(long seed);

    /** Returns the state that {@code randomState} draws in the given call of a run. */
    Spot random(long seed, int call);

    /** Returns the number of neighbours that a state has. */
    int degree(Spot spot);

    /** Returns the neighbour that one move leads to, when asked for in the given call of a run. */
    Spot neighbor(Spot from, int move, int call);
}
