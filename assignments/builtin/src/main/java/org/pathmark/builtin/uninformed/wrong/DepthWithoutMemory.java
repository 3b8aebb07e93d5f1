package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.FrontierSearch;

/** Goes round cycles for ever. */
@Mistake(method = "depthFirst", cause = "repeats-not-recognised")
public final class DepthWithoutMemory extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> depthFirst(Problem<S> problem) {
        return new FrontierSearch<>(problem, true) {
            @Override
            protected boolean isNew(S state) {
                return true;
            }
        }.search();
    }
}
