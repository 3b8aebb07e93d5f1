package org.pathmark.builtin.collect;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.maze.Cell;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Located;

/** A right solution in all but when two states are equal. */
public abstract class OwnStates implements CollectAll<OwnStates.State> {
    private final Relaxations relaxations = new Relaxations();

    /** Returns what {@code equals} looks at. */
    protected abstract Object identity(Progress progress, List<Cell> route);

    /** A state that remembers its route. */
    public final class State implements Located {
        private final Progress progress;
        private final List<Cell> route;

        State(Progress progress, List<Cell> before) {
            this.progress = progress;
            this.route =
                    Stream.concat(before.stream(), Stream.of(progress.cell())).toList();
        }

        @Override
        public Cell cell() {
            return progress.cell();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State state
                    && identity(progress, route).equals(identity(state.progress, state.route));
        }

        @Override
        public int hashCode() {
            return identity(progress, route).hashCode();
        }
    }

    @Override
    public Problem<State> problem(Errand errand) {
        Round round = new Round(errand);
        return new Problem<>() {
            @Override
            public State start() {
                return new State(round.start(), List.of());
            }

            @Override
            public boolean isGoal(State state) {
                return round.isGoal(state.progress);
            }

            @Override
            public List<Step<State>> successors(State state) {
                return round.successors(state.progress).stream()
                        .map(step -> new Step<>(new State(step.state(), state.route), step.cost()))
                        .toList();
            }
        };
    }

    @Override
    public double heuristic(State state, Errand errand) {
        return Relaxations.spanningTree(state.progress, relaxations.stepsOn(errand.grid()));
    }
}
