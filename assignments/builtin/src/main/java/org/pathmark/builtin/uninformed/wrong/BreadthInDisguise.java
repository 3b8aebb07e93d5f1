package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Runs breadth-first search. */
@Mistake(method = "iterativeDeepening", cause = "one-pass")
public final class BreadthInDisguise extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
        return breadthFirst(problem);
    }
}
