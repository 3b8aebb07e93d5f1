package org.pathmark.builtin.design.wrong;

import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;
import org.pathmark.builtin.design.Jugs;

@Mistake(method = "jugs", cause = "missing-move")
public final class NeverEmpties extends DesignTextbook {
    @Override
    public Problem<?> jugs(List<Integer> capacities, int wanted) {
        return new Jugs(capacities, wanted) {
            @Override
            protected int moved(List<Integer> litres, int from, int to) {
                return to == OUTSIDE ? 0 : super.moved(litres, from, to);
            }
        };
    }
}
