package org.pathmark.family.heuristic.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.SuccessorCalls;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Tier;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Space;
import org.pathmark.family.heuristic.judge.Dominance;
import org.pathmark.family.heuristic.judge.HeuristicValues;
import org.pathmark.family.heuristic.judge.Requirements;
import org.pathmark.family.heuristic.run.HeuristicTrial;
import org.pathmark.judge.Finding;
import org.pathmark.key.Check;
import org.pathmark.wire.Labels;

/** Turns a {@link HeuristicPart} into a check for each instance, once the reference is seen to meet its demands. */
public final class HeuristicPartChecks<S, P extends Problem<S>> {
    private static final int CLIMBS = 10;

    private final HeuristicPart<S, P> part;
    private final HeuristicPart.Demands demands;
    private final BuildContext context;
    private final HeuristicMethod method;
    private final Informed<S, P> reference;
    private final List<Tier<S, P>> ownTier;
    private final StateTexts texts;
    private final HeuristicChecks<S, P> checks;

    private HeuristicPartChecks(HeuristicPart<S, P> part, BuildContext context) {
        this.part = part;
        this.context = context;
        demands = part.demands();
        method = HeuristicMethod.find(part.method(), part, context.reference());
        reference = method.of(context.reference());
        ownTier = List.of(new Tier<>("the reference's " + part.method(), 1, reference));
        texts = new StateTexts(part);
        boolean needsOwnTier = part.tiers().isEmpty()
                && !demands.defined()
                && (demands.ranked() || demands.dominated().isEmpty());
        checks = new HeuristicChecks<>(method, part.instances().size(), needsOwnTier ? ownTier : part.tiers(), context);
    }

    public static <S, P extends Problem<S>> List<Check> build(HeuristicPart<S, P> part, BuildContext context) {
        HeuristicPart.Demands demands = part.demands();
        String subject = "In the outline, " + part.method();
        if (demands.defined() && !part.tiers().isEmpty()) {
            throw new AuthoringException(
                    subject + " must equal its definition, so it has no tiers. Take out those, or equalToReference().");
        } else if (demands.dominated().contains(part.method())) {
            throw new AuthoringException(subject + " is to dominate itself. Name another method in dominating(…).");
        } else if (demands.budget().orElse(0) < 0) {
            throw new AuthoringException(subject + " has a negative budget. Give withBudget(…) a number from 0 up.");
        } else if (demands.defined() && demands.ranked() && !part.method().equals(HeuristicMethod.INFORMED.name())) {
            throw new AuthoringException(subject + " must equal its definition, so all right answers would tie. Put"
                    + " onLeaderboard() on a heuristic that students design.");
        }
        HeuristicPartChecks<S, P> builder = new HeuristicPartChecks<>(part, context);
        return part.instances().stream()
                .map(instance -> AuthoringException.inInstance(instance.name(), () -> builder.check(instance)))
                .toList();
    }

    private Check check(Instance<S, P> instance) {
        P problem = instance.problem();
        Space<S> space = context.spaces()
                .find(problem)
                .orElseGet(() -> HeuristicChecks.sample(
                        instance, part.tiers().isEmpty() ? ownTier : checks.tiersFor(problem), context.seeds()));
        int climbs = space.stateSpace().complete() ? 0 : CLIMBS;
        Labels states = texts.ofStates(problem, space, context.spaces());
        String problemText = method.takesProblem() || climbs > 0 ? texts.ofProblem(problem) : "";
        Requirements requirements = requirements(instance, space);
        return checks.check(
                instance.name(),
                instance.hidden(),
                problem,
                space,
                requirements,
                again -> new HeuristicTrial(
                        method.called(),
                        texts.stateTypeName(),
                        part.problemType().getName(),
                        problemText,
                        states,
                        again,
                        climbs,
                        requirements.budget()));
    }

    private Requirements requirements(Instance<S, P> instance, Space<S> space) {
        P problem = instance.problem();
        if (demands.budget().isPresent()) {
            requireCounted(problem, "successors", problem::successors);
            if (problem instanceof Reversible<?>) {
                @SuppressWarnings("unchecked") // It is a Problem<S>, and Reversible has the same parameter.
                Reversible<S> reversible = (Reversible<S>) problem;
                requireCounted(problem, "predecessors", reversible::predecessors);
            }
        }
        String name = context.reference().getClass().getName() + ".";
        double[] own = demands.defined() || !demands.dominated().isEmpty()
                ? ReferenceHeuristics.soundValues(
                        space,
                        name + part.method() + ", on the instance " + instance.name() + ",",
                        state -> reference.heuristic(state, problem),
                        true)
                : new double[0];
        List<Requirements.Dominated> dominated = new ArrayList<>();
        for (String other : demands.dominated()) {
            Informed<S, P> weaker =
                    HeuristicMethod.find(other, part, context.reference()).of(context.reference());
            double[] values = space.values(state -> weaker.heuristic(state, problem));
            dominated.add(new Requirements.Dominated(other, values, Dominance.isAboveSomewhere(own, values)));
            Finding finding = Dominance.against(new HeuristicValues(space.stateSpace(), own), dominated.getLast());
            if (!finding.isRight()) {
                throw new AuthoringException(name + part.method() + " does not dominate " + other + " on the instance "
                        + instance.name() + ": " + finding.message() + " Mend one of the two, or take dominating(\""
                        + other + "\") out of the outline.");
            }
        }
        return new Requirements(
                demands.defined() ? own : new double[0],
                dominated,
                demands.budget().orElse(HeuristicTrial.NO_BUDGET),
                demands.ranked() && !demands.defined());
    }

    /** A call that was not counted would make the budget a check that cannot fail, and one counted twice would halve it. */
    private void requireCounted(P problem, String name, Consumer<S> expansion) {
        S start = problem.start();
        long before = SuccessorCalls.total();
        expansion.accept(start);
        long counted = SuccessorCalls.total() - before;
        if (counted != 1) {
            throw new AuthoringException(part.method() + " has a budget of calls, but one call of "
                    + problem.getClass().getName() + "." + name
                    + (counted == 0
                            ? " is not counted. Make its first line \"org.pathmark.api.SuccessorCalls.count();\"."
                            : " is counted " + counted + " times. Have it reach SuccessorCalls.count() once."));
        }
    }
}
