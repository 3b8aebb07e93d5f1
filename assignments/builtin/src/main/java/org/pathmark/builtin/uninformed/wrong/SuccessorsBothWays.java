package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BidirectionalSearch;

/** Searches from the goal with successors. */
@Mistake(method = "bidirectional", cause = "successors-backwards")
public final class SuccessorsBothWays extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        return new BidirectionalSearch<>(problem) {
            @Override
            protected List<Step<S>> stepsBack(S state) {
                return problem.successors(state);
            }

            @Override
            protected boolean goesForward(int turn, int forwardSize, int backwardSize) {
                return turn % 2 == 0;
            }
        }.search();
    }
}
