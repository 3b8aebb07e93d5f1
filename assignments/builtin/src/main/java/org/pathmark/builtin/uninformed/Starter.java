package org.pathmark.builtin.uninformed;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Limited;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.UninformedSearch;

/** Fill in the methods. Each is graded by itself, so you can send them one at a time. */
public final class Starter implements UninformedSearch {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> depthFirst(Problem<S> problem) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Limited<S> depthLimited(Problem<S> problem, int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        throw new UnsupportedOperationException();
    }
}
