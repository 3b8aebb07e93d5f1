package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;

/** Takes the oldest state first. */
@Mistake(method = "depthFirst", cause = "queue-for-stack")
public final class DepthWithQueue extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> depthFirst(Problem<S> problem) {
        return breadthFirst(problem);
    }
}
