package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Finds the cheapest path, not the shortest. */
@Mistake(method = "breadthFirst", cause = "costs-not-ignored")
public final class BreadthByCost extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        return uniformCost(problem);
    }
}
