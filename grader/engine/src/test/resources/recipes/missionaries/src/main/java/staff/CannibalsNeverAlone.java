package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "problem", cause = "missing-move")
public final class CannibalsNeverAlone extends Reference {
    @Override
    boolean isSafe(int missionaries, int cannibals) {
        return cannibals >= 0 && missionaries >= cannibals;
    }
}
