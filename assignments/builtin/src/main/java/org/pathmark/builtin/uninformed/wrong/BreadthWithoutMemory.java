package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.FrontierSearch;

/** Keeps no record of the states reached. */
@Mistake(method = "breadthFirst", cause = "repeats-not-recognised")
public final class BreadthWithoutMemory extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        return new FrontierSearch<>(problem, false) {
            @Override
            protected boolean isNew(S state) {
                return true;
            }
        }.search();
    }
}
