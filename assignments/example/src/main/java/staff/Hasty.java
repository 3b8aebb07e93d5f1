package staff;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;

/** A wrong solution, which validation checks is caught. */
@Mistake(method = "aStar")
public final class Hasty extends Reference {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return greedy(problem, heuristic);
    }
}
