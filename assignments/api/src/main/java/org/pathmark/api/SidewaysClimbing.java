package org.pathmark.api;

/** Steepest descent that can cross plateaus. */
public interface SidewaysClimbing {
    /** Climbs as {@link HillClimbing} does, but also takes up to {@code limit} moves in a row to a state of equal energy. */
    <S> S sidewaysClimbing(Landscape<S> landscape, int limit);
}
