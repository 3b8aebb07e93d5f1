package org.pathmark.family.local.run;

/** A landscape as plain data, so that the judge can work out every energy without anyone else's code. */
public sealed interface LandscapeData
        permits ScriptedLandscape,
                PermutationLandscape,
                GraphLandscape,
                CollidingLandscape,
                CubeLandscape,
                SubsetLandscape {
    /** Returns the state that a run starts from. */
    LandscapeState start(long seed);

    /** Returns the state that {@code randomState} draws in the given call of a run. */
    LandscapeState random(long seed, int call);

    /** Returns the number of neighbours that a state has. */
    int degree(LandscapeState landscapeState);

    /** Returns the neighbour that one move leads to, when asked for in the given call of a run. */
    LandscapeState neighbor(LandscapeState from, int move, int call);
}
