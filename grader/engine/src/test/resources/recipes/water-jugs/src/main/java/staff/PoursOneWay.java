package staff;

import java.util.List;
import jugs.Jugs;
import org.pathmark.authoring.Mistake;

@Mistake(method = "measure", cause = "missing-move")
public final class PoursOneWay extends Reference {
    @Override
    List<Litres> moves(Litres now, Jugs jugs) {
        return super.moves(now, jugs).subList(0, 5);
    }
}
