package staff;

import java.util.*;
import org.pathmark.api.*;
import org.pathmark.authoring.Mistake;

@Mistake(method = "uniformCost")
public final class FewestHops extends Reference {
    @Override
    public <S> Optional<List<S>> uniformCost(Problem<S> problem) {
        return breadthFirst(problem);
    }
}
