package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Takes the newest state first. */
@Mistake(method = "breadthFirst", cause = "stack-for-queue")
public final class BreadthWithStack extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        return depthFirst(problem);
    }
}
