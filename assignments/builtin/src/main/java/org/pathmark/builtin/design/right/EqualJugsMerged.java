package org.pathmark.builtin.design.right;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.builtin.design.DesignTextbook;

/** Sorts its jugs, so that two of one size are not told apart. It names its last move, and offers moves of no water. */
public final class EqualJugsMerged extends DesignTextbook {
    private record Jug(int capacity, int room) {
        int litres() {
            return capacity - room;
        }
    }

    private record Shelf(List<Jug> jugs, String lastMove) {
        Shelf {
            jugs = jugs.stream()
                    .sorted(Comparator.comparingInt(Jug::capacity).thenComparingInt(Jug::room))
                    .toList();
        }
    }

    @Override
    public Problem<?> jugs(List<Integer> capacities, int wanted) {
        return new Problem<Shelf>() {
            @Override
            public Shelf start() {
                return new Shelf(
                        capacities.stream().map(size -> new Jug(size, size)).toList(), "none");
            }

            @Override
            public boolean isGoal(Shelf shelf) {
                return shelf.jugs().stream().anyMatch(jug -> jug.litres() == wanted);
            }

            @Override
            public List<Step<Shelf>> successors(Shelf shelf) {
                List<Jug> jugs = shelf.jugs();
                List<Step<Shelf>> steps = new ArrayList<>();
                for (int at = 0; at < jugs.size(); at++) {
                    Jug jug = jugs.get(at);
                    steps.add(new Step<>(new Shelf(with(jugs, at, -jug.litres()), "empty"), jug.litres()));
                    steps.add(new Step<>(new Shelf(with(jugs, at, jug.room()), "fill"), jug.room()));
                    for (int to = 0; to < jugs.size(); to++) {
                        int poured = to == at
                                ? 0
                                : Math.min(jug.litres(), jugs.get(to).room());
                        steps.add(new Step<>(new Shelf(with(with(jugs, at, -poured), to, poured), "pour"), poured));
                    }
                }
                return steps;
            }
        };
    }

    private static List<Jug> with(List<Jug> jugs, int at, int more) {
        List<Jug> changed = new ArrayList<>(jugs);
        changed.set(at, new Jug(jugs.get(at).capacity(), jugs.get(at).room() - more));
        return changed;
    }
}
