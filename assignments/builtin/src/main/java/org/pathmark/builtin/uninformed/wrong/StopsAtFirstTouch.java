package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Reversible;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BidirectionalSearch;

/** Takes turns state by state, and stops at the first meeting. */
@Mistake(method = "bidirectional", cause = "stops-at-first-touch")
public final class StopsAtFirstTouch extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        return new BidirectionalSearch<>(problem) {
            @Override
            protected boolean goesForward(int turn, int forwardSize, int backwardSize) {
                return turn % 2 == 0;
            }

            @Override
            protected int statesInTurn(int frontierSize) {
                return 1;
            }
        }.search();
    }
}
