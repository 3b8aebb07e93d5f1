package staff;

import java.util.ArrayList;
import java.util.List;
import jugs.Jugs;
import jugs.Measuring;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** A state is a list of the room left in each jug, and no move is offered that changes nothing. */
public final class RoomLeft implements Measuring {
    @Override
    public Problem<?> measure(Jugs jugs, int wanted) {
        List<Integer> sizes = List.of(jugs.second(), jugs.first());
        return new Problem<List<Integer>>() {
            @Override
            public List<Integer> start() {
                return sizes;
            }

            @Override
            public boolean isGoal(List<Integer> room) {
                return sizes.get(0) - room.get(0) == wanted || sizes.get(1) - room.get(1) == wanted;
            }

            @Override
            public List<Step<List<Integer>>> successors(List<Integer> room) {
                List<Step<List<Integer>>> steps = new ArrayList<>();
                for (int jug = 0; jug < 2; jug++) {
                    int held = sizes.get(jug) - room.get(jug);
                    int poured = Math.min(held, room.get(1 - jug));
                    for (int[] change : new int[][] {{poured, -poured}, {held, 0}, {-room.get(jug), 0}}) {
                        List<Integer> next = new ArrayList<>(room);
                        next.set(jug, room.get(jug) + change[0]);
                        next.set(1 - jug, room.get(1 - jug) + change[1]);
                        if (change[0] != 0) {
                            steps.add(new Step<>(next, 1));
                        }
                    }
                }
                return steps;
            }
        };
    }
}
