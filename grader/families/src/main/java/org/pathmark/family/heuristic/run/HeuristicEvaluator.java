package org.pathmark.family.heuristic.run;

import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.TrialContext;

/** Asks a heuristic about real domain objects, in bulk. */
final class HeuristicEvaluator {
    private final HeuristicTrial trial;
    private final TrialContext context;
    private final Object problem;
    private final ParsedStates parsed;

    HeuristicEvaluator(HeuristicTrial trial, TrialContext context) throws ReflectiveOperationException {
        this.trial = trial;
        this.context = context;
        ClassLoader domain = context.domain();
        boolean needsProblem = !trial.isOwn()
                || trial.climbs() > 0
                || trial.called().resolve(domain).getParameterCount() > 1;
        problem = needsProblem
                ? TextReaders.of(domain.loadClass(trial.problemType())).apply(trial.problem())
                : trial.problem();
        ParsedStates shared = context.prepared(trial.states(), ParsedStates.class);
        if (shared == null) {
            Class<?> stateClass = domain.loadClass(trial.stateType().replaceFirst("<.*", ""));
            shared = new ParsedStates(
                    trial.states(),
                    TextReaders.of(
                            trial.stateType().contains("<")
                                    ? TextReaders.stateType(stateClass, domain.loadClass(trial.problemType()))
                                    : stateClass));
            context.prepare(trial.states(), shared);
        }
        parsed = shared;
    }

    /** Asks an {@link Informed}. {@code keep} is whether the states are likely to be wanted again. */
    Evidence ask(Object solution, boolean keep) {
        @SuppressWarnings("unchecked") // The assignment's interface fixes both types to those that were parsed.
        Informed<Object, Object> informed = (Informed<Object, Object>) solution;
        IntFunction<Object> states = parsed.lend(trial.method(), keep);
        if (trial.budget() == HeuristicTrial.NO_BUDGET) {
            return estimate(state -> informed.heuristic(state, problem), states);
        }
        CallMeter meter = new CallMeter(trial, context, informed, problem);
        try {
            meter.requireWithinBudget();
            Estimates estimates = estimate(meter, states);
            return new Estimates(estimates.values(), estimates.again(), estimates.violation(), meter.calls());
        } catch (CallMeter.OverBudget e) {
            return new Estimates(new double[0], new double[0], ViolationSearchResult.NONE, meter.calls());
        }
    }

    private Estimates estimate(ToDoubleFunction<Object> heuristic, IntFunction<Object> states) {
        double[] values = new double[trial.states().size()];
        for (int state = 0; state < values.length; state++) {
            values[state] = heuristic.applyAsDouble(states.apply(state));
        }
        int[] again = trial.again();
        double[] repeats = new double[again.length];
        for (int at = 0; at < again.length; at++) {
            repeats[at] = heuristic.applyAsDouble(states.apply(again[at]));
        }
        return new Estimates(
                values, repeats, trial.climbs() == 0 ? ViolationSearchResult.NONE : search(heuristic, states));
    }

    @SuppressWarnings("unchecked") // Violations are searched for only on a Problem over these states.
    private ViolationSearchResult search(ToDoubleFunction<Object> heuristic, IntFunction<Object> states) {
        return new ViolationSearch((Problem<Object>) problem, heuristic)
                .search(states, trial.states().size(), trial.climbs());
    }
}
