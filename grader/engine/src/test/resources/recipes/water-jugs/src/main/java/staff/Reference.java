package staff;

import java.util.ArrayList;
import java.util.List;
import jugs.Jugs;
import jugs.Measuring;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

public class Reference implements Measuring {
    record Litres(int first, int second) {}

    @Override
    public Problem<?> measure(Jugs jugs, int wanted) {
        return new Problem<Litres>() {
            @Override
            public Litres start() {
                return new Litres(0, 0);
            }

            @Override
            public boolean isGoal(Litres now) {
                return holds(now, wanted);
            }

            @Override
            public List<Step<Litres>> successors(Litres now) {
                List<Step<Litres>> steps = new ArrayList<>();
                moves(now, jugs).forEach(next -> steps.add(new Step<>(next, 1)));
                return steps;
            }
        };
    }

    boolean holds(Litres now, int wanted) {
        return now.first() == wanted || now.second() == wanted;
    }

    List<Litres> moves(Litres now, Jugs jugs) {
        int forth = Math.min(now.first(), jugs.second() - now.second());
        int back = Math.min(now.second(), jugs.first() - now.first());
        return List.of(
                new Litres(jugs.first(), now.second()),
                new Litres(now.first(), jugs.second()),
                new Litres(0, now.second()),
                new Litres(now.first(), 0),
                new Litres(now.first() - forth, now.second() + forth),
                new Litres(now.first() + back, now.second() - back));
    }
}
