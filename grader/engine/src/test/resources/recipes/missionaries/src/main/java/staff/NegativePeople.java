package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "problem", cause = "no-end")
public final class NegativePeople extends Reference {
    @Override
    boolean isSafe(int missionaries, int cannibals) {
        return missionaries <= 0 || missionaries >= cannibals;
    }
}
