package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "measure", cause = "extra-goal")
public final class AtLeastEnough extends Reference {
    @Override
    boolean holds(Litres now, int wanted) {
        return now.first() >= wanted || now.second() >= wanted;
    }
}
