package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Reversible;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Never searches from the goal. */
@Mistake(method = "bidirectional", cause = "one-frontier")
public final class ForwardOnly extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        return breadthFirst(problem);
    }
}
