package org.pathmark.builtin.design.wrong;

import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.design.DesignTextbook;
import org.pathmark.builtin.design.Jugs;

@Mistake(method = "jugs", cause = "missing-goal")
public final class FirstJugOnly extends DesignTextbook {
    @Override
    public Problem<?> jugs(List<Integer> capacities, int wanted) {
        return new Jugs(capacities, wanted) {
            @Override
            public boolean isGoal(List<Integer> litres) {
                return litres.getFirst() == wanted;
            }
        };
    }
}
