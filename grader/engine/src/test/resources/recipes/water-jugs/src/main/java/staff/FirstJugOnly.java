package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "measure", cause = "missing-goal")
public final class FirstJugOnly extends Reference {
    @Override
    boolean holds(Litres now, int wanted) {
        return now.first() == wanted;
    }
}
