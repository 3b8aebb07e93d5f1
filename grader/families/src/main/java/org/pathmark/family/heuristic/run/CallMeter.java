package org.pathmark.family.heuristic.run;

import java.util.function.ToDoubleFunction;
import org.pathmark.api.Informed;
import org.pathmark.api.SuccessorCalls;
import org.pathmark.wire.TrialContext;

/** A heuristic whose calls of {@code successors} are counted, estimate by estimate. */
final class CallMeter implements ToDoubleFunction<Object> {
    /** Ends a trial. It is thrown between estimates, so a submission cannot catch it. */
    static final class OverBudget extends RuntimeException {
        private static final long serialVersionUID = 1;

        OverBudget() {
            super(null, null, false, false);
        }
    }

    private final HeuristicTrial trial;
    private final TrialContext context;
    private final Informed<Object, Object> heuristic;
    private final Object problem;
    private final long inConstructor;

    /** A table that an earlier trial filled could answer this one without a call. */
    private final long earlier;

    private int asked;
    private long most;
    private int mostAt;

    CallMeter(HeuristicTrial trial, TrialContext context, Informed<Object, Object> heuristic, Object problem) {
        this.trial = trial;
        this.context = context;
        this.heuristic = heuristic;
        this.problem = problem;
        inConstructor = context.mostCalls(TrialContext.CONSTRUCTOR);
        earlier = context.mostCalls(trial.method());
    }

    @Override
    public double applyAsDouble(Object state) {
        long before = SuccessorCalls.total();
        try {
            return heuristic.heuristic(state, problem);
        } finally {
            note(SuccessorCalls.total() - before);
        }
    }

    private void note(long calls) {
        if (calls > most) {
            most = calls;
            mostAt = asked;
            context.noteCalls(trial.method(), calls);
            requireWithinBudget();
        }
        asked++;
    }

    void requireWithinBudget() {
        if (Math.max(most, Math.max(inConstructor, earlier)) > trial.budget()) {
            throw new OverBudget();
        }
    }

    CallCounts calls() {
        return new CallCounts(most, mostAt, inConstructor, earlier);
    }
}
