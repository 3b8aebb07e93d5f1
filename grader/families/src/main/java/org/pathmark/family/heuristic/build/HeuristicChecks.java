package org.pathmark.family.heuristic.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Mistake;
import org.pathmark.authoring.Tier;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Marking;
import org.pathmark.build.Space;
import org.pathmark.family.heuristic.judge.HeuristicAspect;
import org.pathmark.family.heuristic.judge.HeuristicCheck;
import org.pathmark.family.heuristic.judge.Requirements;
import org.pathmark.family.heuristic.judge.StrengthMetric;
import org.pathmark.family.heuristic.judge.WrongHeuristic;
import org.pathmark.judge.Distances;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.key.Seeds;
import org.pathmark.wire.Trial;

/** Derives the cases of one heuristic. Each problem gets an equal share of the points. */
public final class HeuristicChecks<S, P> {
    private static final int ASKED_AGAIN = 2000;
    private static final int STRENGTH_STARTS = 3;

    private final HeuristicMethod method;
    private final List<Tier<S, P>> tiers;
    private final List<Object> mistakes;
    private final Seeds seeds;
    private final HeuristicWeights weights;
    private final boolean countsDeadEnds;
    private final PointAllocator allocator;

    public HeuristicChecks(int problems, List<Tier<S, P>> tiers, BuildContext context) {
        this(HeuristicMethod.INFORMED, problems, tiers, context);
    }

    HeuristicChecks(HeuristicMethod method, int problems, List<Tier<S, P>> tiers, BuildContext context) {
        this.method = method;
        this.tiers = tiers;
        mistakes = context.samples();
        seeds = context.seeds();
        weights = HeuristicWeights.of(context.marking());
        countsDeadEnds = context.marking().includes(Marking.SECOND);
        allocator = new PointAllocator(Key.POINTS_PER_METHOD, problems * weights.total());
    }

    static <S, P extends Problem<S>> Space<S> sample(Instance<S, P> instance, List<Tier<S, P>> tiers, Seeds seeds) {
        Problem<S> problem = instance.problem();
        Informed<S, P> strongest = tiers.getLast().heuristic();
        ToDoubleFunction<S> heuristic = state -> strongest.heuristic(state, instance.problem());
        long seed = seeds.seed("survey/" + instance.name(), instance.hidden());
        return problem instanceof Reversible<S> reversible
                ? new StateSampler<>(reversible, heuristic, seed).take(instance.sampling())
                : new ForwardSampler<>(problem, heuristic, seed).take(instance.name(), instance.sampling());
    }

    /** Makes the check of one problem. {@code trial} is given the states to ask about twice. */
    public Check check(String name, boolean hidden, P problem, Space<S> space, Function<int[], Trial> trial) {
        return check(name, hidden, problem, space, Requirements.NONE, trial);
    }

    Check check(
            String name,
            boolean hidden,
            P problem,
            Space<S> space,
            Requirements requirements,
            Function<int[], Trial> trial) {
        Set<HeuristicAspect> merits = merits(requirements);
        boolean tiered = merits.contains(HeuristicAspect.STRENGTH);
        SplittableRandom random = seeds.random("heuristic/" + name, hidden);
        int[] again = random.ints(
                        Math.min(ASKED_AGAIN, space.states().size()),
                        0,
                        space.states().size())
                .toArray();
        StrengthMetric strengthMetric = tiered
                ? strengthMetric(space, random).withDeadEnds(deadEnds(space, problem))
                : StrengthMetric.of(space.distances(), List.of());
        List<StrengthMetric.ReferenceStrength> references = new ArrayList<>();
        for (Tier<S, P> tier : tiered ? tiersFor(problem) : tiers) {
            double[] values = ReferenceHeuristics.soundValues(
                    space, '"' + tier.name() + '"', state -> tier.heuristic().heuristic(state, problem), true);
            references.add(
                    new StrengthMetric.ReferenceStrength(tier.name(), tier.share(), strengthMetric.measure(values, 1)));
        }
        List<Case> cases = new ArrayList<>();
        for (HeuristicAspect aspect : HeuristicAspect.values()) {
            if (aspect.isSoundness() || merits.contains(aspect)) {
                cases.add(new Case(
                        method.name() + "/" + aspect.name().toLowerCase(Locale.ROOT) + "/" + name,
                        aspect,
                        allocator.take((double) weights.of(aspect) / (aspect.isSoundness() ? 1 : merits.size())),
                        hidden));
            }
        }
        return new HeuristicCheck(
                trial.apply(again),
                cases,
                space.stateSpace(),
                again,
                strengthMetric,
                references,
                fingerprints(space, problem),
                weights.keptByOverestimate(),
                requirements);
    }

    /** Returns the aspects that share the weight of strength. */
    private Set<HeuristicAspect> merits(Requirements requirements) {
        Set<HeuristicAspect> merits = EnumSet.noneOf(HeuristicAspect.class);
        if (requirements.definition().length > 0) {
            merits.add(HeuristicAspect.DEFINITION);
        }
        if (!requirements.dominated().isEmpty()) {
            merits.add(HeuristicAspect.DOMINANCE);
        }
        if (merits.isEmpty() || !tiers.isEmpty()) {
            merits.add(HeuristicAspect.STRENGTH);
        }
        return merits;
    }

    List<Tier<S, P>> tiersFor(P problem) {
        List<Tier<S, P>> applying =
                tiers.stream().filter(tier -> tier.applies().test(problem)).toList();
        if (applying.stream().noneMatch(tier -> tier.share() == 1)) {
            throw new AuthoringException("In the outline, each problem of " + method.name()
                    + " needs a tier that earns all the marks for strength. Give the strongest Tier a share of 1.");
        }
        return applying;
    }

    /** Returns the states that the last tier, which is checked to be sound, proves to have no solution. */
    private int[] deadEnds(Space<S> space, P problem) {
        Informed<S, P> strongest = tiersFor(problem).getLast().heuristic();
        return IntStream.range(0, countsDeadEnds ? space.states().size() : 0)
                .filter(state -> Double.isInfinite(space.distances()[state])
                        && Double.isInfinite(strongest.heuristic(space.states().get(state), problem)))
                .toArray();
    }

    /** Expansions can be counted only where all states are known. */
    private static StrengthMetric strengthMetric(Space<?> space, RandomGenerator random) {
        List<double[]> slacks = new ArrayList<>();
        for (int start : space.drawSolvable(space.stateSpace().complete() ? STRENGTH_STARTS : 0, random)) {
            slacks.add(Arrays.stream(Distances.from(space.graph(), start))
                    .map(g -> space.distances()[start] - g)
                    .toArray());
        }
        return StrengthMetric.of(space.distances(), slacks);
    }

    /** Fingerprints the wrong samples that carry a hint. Two that agree on this problem cannot be told apart. */
    private List<WrongHeuristic> fingerprints(Space<S> space, P problem) {
        List<WrongHeuristic> all = new ArrayList<>();
        for (Object sample : mistakes) {
            Mistake mistake = sample.getClass().getAnnotation(Mistake.class);
            if (mistake != null
                    && mistake.method().equals(method.name())
                    && !mistake.hint().isEmpty()) {
                Informed<S, P> wrong = method.of(sample);
                all.add(new WrongHeuristic(
                        WrongHeuristic.of(space.values(state -> wrong.heuristic(state, problem))),
                        mistake.cause(),
                        mistake.hint()));
            }
        }
        return all.stream()
                .filter(print -> all.stream()
                        .noneMatch(other ->
                                other.hash() == print.hash() && !other.cause().equals(print.cause())))
                .toList();
    }
}
