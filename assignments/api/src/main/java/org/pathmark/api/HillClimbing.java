package org.pathmark.api;

/** Steepest descent. */
public interface HillClimbing {
    /** Moves from the start to a neighbour of least energy for as long as that is lower, and returns where it stops. */
    <S> S hillClimbing(Landscape<S> landscape);
}
