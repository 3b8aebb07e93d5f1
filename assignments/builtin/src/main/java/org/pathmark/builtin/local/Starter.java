package org.pathmark.builtin.local;

import java.util.random.RandomGenerator;
import org.pathmark.api.Landscape;
import org.pathmark.api.LocalSearch;
import org.pathmark.api.Schedule;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements LocalSearch {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> S sidewaysClimbing(Landscape<S> landscape, int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> S randomRestart(Landscape<S> landscape, int restarts) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> S annealing(Landscape<S> landscape, Schedule schedule, RandomGenerator random) {
        throw new UnsupportedOperationException();
    }
}
