package org.pathmark.publish;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Mistake;
import org.pathmark.authoring.Tier;
import org.pathmark.key.Aspect;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Distances;
import org.pathmark.key.Fingerprint;
import org.pathmark.key.Yardstick;
import org.pathmark.wire.Trial;

/** Derives the cases of the method {@code heuristic}. */
final class HeuristicChecks<S, P extends Problem<S>> {
    /** Admissibility must outweigh strength, or inflating a weak heuristic could pay. */
    private static final Map<Aspect, Integer> WEIGHTS = new EnumMap<>(Map.of(
            Aspect.VALUES, 3, Aspect.REPEATABLE, 2, Aspect.ADMISSIBLE, 12, Aspect.CONSISTENT, 8, Aspect.STRENGTH, 10));

    private static final int ASKED_AGAIN = 2000;
    private static final int YARDSTICK_STARTS = 3;

    private final HeuristicPart<S, P> part;
    private final List<Object> mistakes;
    private final Spaces spaces;
    private final Seeds seeds;
    private final Purse purse;

    HeuristicChecks(HeuristicPart<S, P> part, List<Object> mistakes, Spaces spaces, Seeds seeds) {
        this.part = part;
        this.mistakes = mistakes;
        this.spaces = spaces;
        this.seeds = seeds;
        purse = new Purse(
                part.points(),
                part.instances().size()
                        * WEIGHTS.values().stream()
                                .mapToDouble(weight -> weight)
                                .sum());
    }

    List<Check> build() {
        return part.instances().stream().map(this::check).toList();
    }

    private Check check(Instance<S, P> instance) {
        P problem = instance.problem();
        Space<S> space = spaces.of(problem);
        SplittableRandom random = seeds.random("heuristic/" + instance.name(), instance.hidden());
        Trial.Estimating trial = new Trial.Estimating(
                part.stateType().getName(),
                part.problemType().getName(),
                problem.toString(),
                space.labels(),
                random.ints(
                                Math.min(ASKED_AGAIN, space.states().size()),
                                0,
                                space.states().size())
                        .toArray());
        Yardstick yardstick = yardstick(space, random);
        List<Yardstick.Rung> rungs = new ArrayList<>();
        for (Tier<S, P> tier : part.tiers()) {
            double[] values = space.values(state -> tier.heuristic().heuristic(state, problem));
            space.requireSound('"' + tier.name() + '"', values, true);
            rungs.add(new Yardstick.Rung(tier.name(), tier.share(), yardstick.measure(values, 1)));
        }
        return new Check.OfHeuristic(
                trial,
                cases(instance),
                space.graph(),
                space.distances(),
                yardstick,
                rungs,
                fingerprints(space, problem));
    }

    private List<Case> cases(Instance<S, P> instance) {
        List<Case> cases = new ArrayList<>();
        WEIGHTS.forEach((aspect, weight) -> cases.add(new Case(
                "heuristic/" + aspect.name().toLowerCase(Locale.ROOT) + "/" + instance.name(),
                aspect,
                purse.take(weight),
                instance.hidden())));
        return cases;
    }

    private static Yardstick yardstick(Space<?> space, RandomGenerator random) {
        List<double[]> slacks = new ArrayList<>();
        for (int start : space.drawSolvable(YARDSTICK_STARTS, random)) {
            slacks.add(Arrays.stream(Distances.from(space.graph(), start))
                    .map(g -> space.distances()[start] - g)
                    .toArray());
        }
        return new Yardstick(space.distances(), slacks);
    }

    /** Fingerprints the wrong samples that carry a hint. Two that agree on this problem cannot be told apart. */
    private List<Fingerprint> fingerprints(Space<S> space, P problem) {
        List<Fingerprint> all = new ArrayList<>();
        for (Object sample : mistakes) {
            Mistake mistake = sample.getClass().getAnnotation(Mistake.class);
            if (mistake != null
                    && mistake.method().equals("heuristic")
                    && !mistake.hint().isEmpty()) {
                @SuppressWarnings("unchecked") // A sample implements the assignment's interface.
                Informed<S, P> wrong = (Informed<S, P>) sample;
                all.add(new Fingerprint(
                        Fingerprint.of(space.values(state -> wrong.heuristic(state, problem))),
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
