package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "problem", cause = "extra-move")
public final class OneBankWatched extends FarBank {
    @Override
    boolean isLost(Crossed state, int missionaries, int cannibals) {
        return state.m() > 0 && state.m() < state.c();
    }
}
