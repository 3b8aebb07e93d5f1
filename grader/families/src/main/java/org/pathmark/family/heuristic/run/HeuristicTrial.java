package org.pathmark.family.heuristic.run;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Informed;
import org.pathmark.runner.WarmUp;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Labels;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.Trial;
import org.pathmark.wire.TrialContext;

/**
 * Asks a heuristic about every state, and then about those in {@code again} once more.
 *
 * @param problem its text, which is read only if the heuristic or a climb needs it
 * @param climbs how many climbs to make, from some of the states, in search of a move that breaks consistency
 * @param budget the most calls of {@code successors} for one estimate, or {@link #NO_BUDGET}. The trial ends at the
 *     first estimate that makes more
 */
public record HeuristicTrial(
        OwnMethod called,
        String stateType,
        String problemType,
        String problem,
        Labels states,
        int[] again,
        int climbs,
        int budget)
        implements Trial {
    public static final int NO_BUDGET = -1;
    public static final OwnMethod INFORMED = new OwnMethod(Informed.class.getName(), "heuristic");

    /** Asks {@code Informed.heuristic}, with no budget. */
    public HeuristicTrial(
            String stateType, String problemType, String problem, Labels states, int[] again, int climbs) {
        this(INFORMED, stateType, problemType, problem, states, again, climbs, NO_BUDGET);
    }

    @Override
    public String method() {
        return called.name();
    }

    @Override
    public long evidenceBytes() {
        return (long) Double.BYTES * (states.size() + again.length);
    }

    boolean isOwn() {
        return !called.owner().equals(INFORMED.owner());
    }

    @Override
    public Class<?> contract() {
        return isOwn() ? Object.class : Informed.class;
    }

    @Override
    public List<String> ownMethods() {
        return isOwn() ? List.of(method()) : List.of();
    }

    @Override
    public List<String> typeArguments() {
        return isOwn() ? List.of() : List.of(stateType, problemType);
    }

    @Override
    public Evidence run(Object solution, int round, TrialContext context) throws ReflectiveOperationException {
        HeuristicEvaluator evaluator = evaluator(context);
        return evaluator.ask(
                isOwn() ? NamedHeuristic.of(called.resolve(context.domain()), solution) : solution, isOwn());
    }

    @Override
    public Optional<Evidence> warmUp(TrialContext context) throws ReflectiveOperationException {
        return Optional.of(evaluator(context).ask(WarmUp.solution(false), true));
    }

    private HeuristicEvaluator evaluator(TrialContext context) throws ReflectiveOperationException {
        HeuristicEvaluator evaluator = context.prepared(this, HeuristicEvaluator.class);
        if (evaluator == null) {
            evaluator = new HeuristicEvaluator(this, context);
            context.prepare(this, evaluator);
        }
        return evaluator;
    }
}
