package org.pathmark.builtin.uninformed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Reversible;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.uninformed.UninformedTextbook;
import org.pathmark.textbook.BidirectionalSearch;

/** Expands one state at a time on the smaller side, and stops at the first meeting. */
@Mistake(method = "bidirectional", cause = "stops-at-first-touch")
public final class FirstTouchOnSmallerSide extends UninformedTextbook {
    @Override
    public <S> Optional<List<S>> bidirectional(Reversible<S> problem) {
        return new BidirectionalSearch<>(problem) {
            @Override
            protected int statesInTurn(int frontierSize) {
                return 1;
            }
        }.search();
    }
}
