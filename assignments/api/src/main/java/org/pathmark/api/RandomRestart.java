package org.pathmark.api;

/** Hill climbing, many times over. */
public interface RandomRestart {
    /** Climbs from the start, then from {@code restarts} random states, and returns the best state that any climb reached. */
    <S> S randomRestart(Landscape<S> landscape, int restarts);
}
