package org.pathmark.family.local.build;

import static org.pathmark.family.local.judge.QualityCheck.REFERENCE_RUNS;
import static org.pathmark.family.local.judge.QualityCheck.RUNS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pathmark.api.Annealing;
import org.pathmark.api.Schedule;
import org.pathmark.authoring.LocalPart;
import org.pathmark.authoring.Site;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Marking;
import org.pathmark.build.Spaces;
import org.pathmark.family.local.judge.AnnealingAspect;
import org.pathmark.family.local.judge.QualityCheck;
import org.pathmark.family.local.judge.ReplayedWalk;
import org.pathmark.family.local.judge.WalkCheck;
import org.pathmark.family.local.judge.WalkRules;
import org.pathmark.family.local.run.CollidingLandscape;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.SmallLandscapes;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.key.Seeds;
import org.pathmark.wire.Call;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.TrialContext;

/** Derives the cases of the method {@code annealing}: scripted landscapes for the rule, and the author's sites for the result. */
public final class AnnealingChecks {
    private static final int TOTAL_WEIGHT = 25;
    private static final int QUALITY_WEIGHT = 8;

    /** Enough to see an acceptance rate that is off by 0.06. */
    private static final int PROPOSALS_PER_PAIR = 2500;

    private static final int DOWNHILL_PROPOSALS = 150;

    private static final double EDGE_WEIGHT = 0.25;

    /** Below the temperatures at which students stop. */
    private static final double VERY_COLD = 1e-12;

    /** More refusals in a row than students wait for. */
    private static final int LONG_STALL = 1200;

    private final LocalPart part;
    private final WalkRules rules;
    private final Object reference;
    private final Spaces spaces;
    private final Seeds seeds;
    private final boolean hasEdges;
    private final PointAllocator allocator;

    public AnnealingChecks(LocalPart part, WalkRules rules, BuildContext context) {
        this.part = part;
        this.rules = rules;
        reference = context.reference();
        spaces = context.spaces();
        seeds = context.seeds();
        hasEdges = context.marking().includes(Marking.SECOND);
        allocator = new PointAllocator(
                Key.POINTS_PER_METHOD, TOTAL_WEIGHT - (part.sites().isEmpty() ? QUALITY_WEIGHT : 0));
    }

    public List<Check> build() {
        SplittableRandom secret = seeds.random("annealing", true);
        // Rises are multiples of a quarter, so that energies are exact even in a float.
        double scale = 1 + secret.nextInt(1, 8);
        // The edge cases take their weight from the two visible valleys, so that the best state keeps its share.
        double valleyWeight = hasEdges ? 2 - 2 * EDGE_WEIGHT : 2;
        List<Check> checks = new ArrayList<>(List.of(
                metropolis(
                        new double[] {0.5, 1.25, 3},
                        new double[] {4, 1.5, 0.75},
                        subject("metropolis/downhill", AnnealingAspect.DOWNHILL, 2, false),
                        subject("metropolis/uphill", AnnealingAspect.UPHILL, 7, false)),
                metropolis(
                        new double[] {0.25 * scale, scale, 2.5 * scale},
                        new double[] {6.5 * scale, 1.75 * scale, 0.625 * scale},
                        subject("metropolis/other-temperatures", AnnealingAspect.UPHILL, 3, true)),
                valley(0, 20, subject("best/at-the-start", AnnealingAspect.BEST_STATE, valleyWeight, false)),
                valley(10, 10, subject("best/on-the-way", AnnealingAspect.BEST_STATE, valleyWeight, false)),
                valley(
                        secret.nextInt(5, 40),
                        secret.nextInt(5, 40),
                        subject("best/elsewhere", AnnealingAspect.BEST_STATE, 1, true))));
        if (hasEdges) {
            checks.addAll(edges());
        }
        for (Site site : part.sites()) {
            checks.add(AuthoringException.inInstance(
                    site.name(),
                    () -> quality(
                            site,
                            subject(
                                    "quality/" + site.name(),
                                    AnnealingAspect.QUALITY,
                                    (double) QUALITY_WEIGHT / part.sites().size(),
                                    site.hidden()))));
        }
        return checks;
    }

    private List<Check> edges() {
        double[] dip = {-1, -1, -1, 1, 1, -1, 1, 1};
        double[] stall = IntStream.range(0, LONG_STALL + dip.length)
                .mapToDouble(step -> step < LONG_STALL ? 64 : dip[step - LONG_STALL])
                .toArray();
        double large = SmallLandscapes.LARGE;
        return List.of(
                edge(
                        "equal-hash-codes",
                        new CollidingLandscape(new ScriptedLandscape(10, dip)),
                        dip.length,
                        ScriptedLandscape.VERY_HOT),
                edge(
                        "large-energies",
                        new ScriptedLandscape(
                                10 * large,
                                Arrays.stream(dip).map(rise -> large * rise).toArray()),
                        dip.length,
                        large * ScriptedLandscape.VERY_HOT),
                edge("very-cold", new ScriptedLandscape(10, dip), dip.length, VERY_COLD),
                edge("long-stall", new ScriptedLandscape(10, stall), stall.length, 1));
    }

    private Check edge(String name, LandscapeData script, int steps, double temperature) {
        Case subject = subject("edge/" + name, AnnealingAspect.BEST_STATE, EDGE_WEIGHT, false);
        return new WalkCheck(
                trial(script, steps, _ -> temperature, 1, seed(subject)),
                rules,
                List.of(subject),
                0,
                StateCoordinates.NONE);
    }

    private Case subject(String name, Aspect aspect, double weight, boolean hidden) {
        return new Case("annealing/" + name, aspect, allocator.take(weight), hidden);
    }

    /** Holds each temperature for one long stretch, in which every rise is proposed equally often. */
    private Check metropolis(double[] rises, double[] temperatures, Case... cases) {
        List<Double> stretch = new ArrayList<>();
        for (double rise : rises) {
            stretch.addAll(Collections.nCopies(PROPOSALS_PER_PAIR, rise));
        }
        for (double fall : new double[] {0, -rises[0], -rises[rises.length - 1]}) {
            stretch.addAll(Collections.nCopies(DOWNHILL_PROPOSALS, fall));
        }
        Collections.shuffle(stretch, new Random(seed(cases[0])));
        int steps = stretch.size() * temperatures.length;
        double[] script = IntStream.range(0, steps)
                .mapToDouble(step -> stretch.get(step % stretch.size()))
                .toArray();
        return scripted(script, step -> temperatures[Math.min(step, steps - 1) / stretch.size()], cases);
    }

    /** Leads the walk down for some steps and then up, so that the best state is not the last. */
    private Check valley(int down, int up, Case subject) {
        return scripted(
                IntStream.range(0, down + up)
                        .mapToDouble(step -> step < down ? -1.5 : 2)
                        .toArray(),
                step -> ScriptedLandscape.VERY_HOT,
                subject);
    }

    /** Starts high enough that no energy reaches 0, where a search may rightly think that it is done. */
    private Check scripted(double[] rises, IntToDoubleFunction temperature, Case... cases) {
        ScriptedLandscape scripted = new ScriptedLandscape(
                10 - Arrays.stream(rises).filter(rise -> rise < 0).sum(), rises);
        return new WalkCheck(
                trial(scripted, rises.length, temperature, 1, seed(cases[0])),
                rules,
                List.of(cases),
                0,
                StateCoordinates.NONE);
    }

    private Check quality(Site site, Case subject) {
        LandscapeData landscapeData = LandscapeConverter.of(site, spaces);
        Schedule schedule = site.schedule();
        if (schedule.steps() < 1) {
            throw new AuthoringException("Its schedule has " + schedule.steps()
                    + " steps. Give it some, as Site.cooling(name, ground, 1000, 1, 0.1) does.");
        } else if (!(reference instanceof Annealing)) {
            throw new AuthoringException(
                    "The outline's reference, " + reference.getClass().getName()
                            + ", does not implement Annealing. Add \"extends Annealing\" to the assignment's interface, and give Outline.of"
                            + " the reference. To grade methods with signatures of your own, write JUnit 5 tests in src/test/java in place of this part.");
        }
        WalkTrial practice =
                trial(landscapeData, schedule.steps(), schedule::temperature, REFERENCE_RUNS, ~seed(subject));
        double worst = worstOfReference(practice);
        double typical = IntStream.range(0, REFERENCE_RUNS)
                .mapToDouble(run -> landscapeData.start(practice.seed(0, run)).energy())
                .average()
                .orElseThrow();
        double bar = QualityCheck.bar(worst, typical);
        return new WalkCheck(
                trial(landscapeData, schedule.steps(), schedule::temperature, RUNS, seed(subject)),
                rules,
                List.of(subject),
                bar,
                LandscapeCoordinates.of(landscapeData));
    }

    private double worstOfReference(WalkTrial practice) {
        try {
            Evidence evidence = practice.run(
                    reference, 0, new TrialContext(reference.getClass().getClassLoader()));
            return ReplayedWalk.all(practice, evidence, 0).stream()
                    .mapToDouble(walk -> walk.returned().energy())
                    .max()
                    .orElseThrow();
        } catch (ReflectiveOperationException | MalformedException e) {
            throw new IllegalStateException("the reference solution could not be run", e);
        }
    }

    private long seed(Case subject) {
        return seeds.seed(subject.id(), subject.hidden());
    }

    private static WalkTrial trial(
            LandscapeData landscapeData, int steps, IntToDoubleFunction temperature, int runs, long seed) {
        double[] temperatures =
                IntStream.rangeClosed(0, steps).mapToDouble(temperature).toArray();
        if (Arrays.stream(temperatures).anyMatch(value -> !(value > 0))) {
            throw new AuthoringException(
                    "A schedule's temperature must be positive at every step. Cool to a small one, such as 0.01, and not to 0.");
        }
        return new WalkTrial(
                Call.of(Annealing.class),
                landscapeData,
                temperatures,
                0,
                runs,
                steps + WalkTrial.EXTRA_PROPOSALS,
                seed);
    }
}
