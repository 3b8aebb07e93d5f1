package staff;

import java.util.*;
import org.pathmark.api.*;
import org.pathmark.authoring.Mistake;

@Mistake(method = "breadthFirst", cause = "stack-for-queue")
public final class WithStack extends Reference {
    @Override
    public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
        return depthFirst(problem);
    }
}
