package staff;

import java.util.Optional;
import org.pathmark.api.Landscape;
import org.pathmark.authoring.Mistake;

@Mistake(method = "hillClimbing", cause = "first-improvement")
public final class FirstBetter extends Reference {
    @Override
    public <S> S hillClimbing(Landscape<S> landscape) {
        for (S current = landscape.start(); ; ) {
            double here = landscape.energy(current);
            Optional<S> better = landscape.neighbors(current).stream()
                    .filter(next -> landscape.energy(next) < here)
                    .findFirst();
            if (better.isEmpty()) {
                return current;
            }
            current = better.get();
        }
    }
}
