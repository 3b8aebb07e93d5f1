package staff;

import org.pathmark.authoring.Mistake;

@Mistake(method = "problem", cause = "extra-move")
public final class EmptyBoat extends FarBank {
    @Override
    int fewestAboard() {
        return 0;
    }
}
