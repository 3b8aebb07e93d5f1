package staff;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import river.Crossing;

/** Counts those who have crossed, remembers the last load, and keeps a lost position as a state with no moves. */
public class FarBank implements Crossing {
    enum Side {
        NEAR,
        FAR
    }

    record Crossed(int c, int m, Side boat, int lastLoad) {}

    @Override
    public Problem<?> problem(int missionaries, int cannibals, int boat) {
        return new Problem<Crossed>() {
            @Override
            public Crossed start() {
                return new Crossed(0, 0, Side.NEAR, 0);
            }

            @Override
            public boolean isGoal(Crossed state) {
                return state.m() == missionaries && state.c() == cannibals;
            }

            @Override
            public List<Step<Crossed>> successors(Crossed state) {
                List<Step<Crossed>> steps = new ArrayList<>();
                boolean out = state.boat() == Side.NEAR;
                for (int load = boat; load >= fewestAboard() && !isLost(state, missionaries, cannibals); load--) {
                    for (int rowers = 0; rowers <= load; rowers++) {
                        int m = state.m() + (out ? rowers : -rowers);
                        int c = state.c() + (out ? load - rowers : rowers - load);
                        if (m >= 0 && c >= 0 && m <= missionaries && c <= cannibals) {
                            steps.add(new Step<>(new Crossed(c, m, out ? Side.FAR : Side.NEAR, load), cost(load)));
                        }
                    }
                }
                return steps;
            }
        };
    }

    boolean isLost(Crossed state, int missionaries, int cannibals) {
        return (state.m() > 0 && state.m() < state.c())
                || (state.m() < missionaries && missionaries - state.m() < cannibals - state.c());
    }

    int fewestAboard() {
        return 1;
    }

    double cost(int load) {
        return 1;
    }
}
