package org.pathmark.family.annealer.build;

import static org.pathmark.report.Words.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.family.annealer.judge.AnnealerAspect;
import org.pathmark.family.annealer.judge.EnergyCheck;
import org.pathmark.family.annealer.judge.NeighborCheck;
import org.pathmark.family.annealer.judge.ReachCheck;
import org.pathmark.family.annealer.judge.ScheduleCheck;
import org.pathmark.family.annealer.run.Annealer;
import org.pathmark.family.annealer.run.EnergyTrial;
import org.pathmark.family.annealer.run.NeighborTrial;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.ReachTrial;
import org.pathmark.family.annealer.run.ScheduleTrial;
import org.pathmark.family.annealer.run.TourObjective;
import org.pathmark.family.local.build.LandscapeCoordinates;
import org.pathmark.family.local.judge.QualityCheck;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.key.Seeds;

/** Derives the cases of a neighbourhood, an energy and a schedule. The bar comes from a plain design, and never from the reference's. */
public final class AnnealerChecks {
    private static final int FEWEST_STEPS = 1000;

    /** Steps times cities or items. It bounds the time of the plain design's runs, and of a student's. */
    private static final int MOST_WORK = 2_000_000;

    private static final double HOT_OVER_SCALE = 0.6;
    private static final int FEWEST_COSTS = 3;

    private final AnnealerPart part;
    private final Seeds seeds;
    private final boolean tours;
    private final DesignMethods methods;

    /** An instance with what the plain design found on it. */
    private record Prepared(AnnealerPart.Task task, Annealer annealer, EnergyTrial energyTrial, StateCoordinates map) {}

    public AnnealerChecks(AnnealerPart part, BuildContext context) {
        this.part = part;
        String name = "The AnnealerPart of " + part.neighbor();
        if (part.tasks().stream().map(Object::getClass).distinct().count() != 1) {
            throw new AuthoringException(name + " needs instances of one kind. Give it either tours or knapsacks.");
        } else if (part.steps() < FEWEST_STEPS) {
            throw new AuthoringException(name + " has " + count(part.steps(), "step")
                    + ", too few to see a schedule cool. Give it at least " + count(FEWEST_STEPS, "step") + ".");
        }
        seeds = context.seeds();
        tours = part.tasks().getFirst() instanceof AnnealerPart.TourTask;
        methods = DesignMethods.of(part, context.reference(), tours);
    }

    public List<Check> build() {
        List<Prepared> instances = part.tasks().stream().map(this::prepare).toList();
        PointAllocator moves = allocator();
        PointAllocator energies = allocator();
        PointAllocator schedules = allocator();
        List<Check> checks = new ArrayList<>();
        for (Prepared each : instances) {
            checks.add(new NeighborCheck(
                    new NeighborTrial(methods.neighbor(), each.annealer()),
                    List.of(
                            subject(part.neighbor(), AnnealerAspect.LEGAL, each, moves, 2),
                            subject(part.neighbor(), AnnealerAspect.UNCHANGED, each, moves, 2),
                            subject(part.neighbor(), AnnealerAspect.QUALITY, each, moves, 3)),
                    each.map()));
        }
        String reach = part.neighbor() + "/reach/small";
        checks.add(new ReachCheck(
                new ReachTrial(
                        methods.neighbor(),
                        tours ? Objectives.SMALL_TOUR : Objectives.SMALL_KNAPSACK,
                        seeds.seed(reach, false)),
                List.of(new Case(reach, AnnealerAspect.REACH, moves.take(3.0 * instances.size()), false))));
        for (Prepared each : instances) {
            Case ranks = subject(part.energy(), AnnealerAspect.RANKS, each, energies, tours ? 10 : 6);
            checks.add(new EnergyCheck(
                    each.energyTrial(),
                    tours
                            ? List.of(ranks)
                            : List.of(ranks, subject(part.energy(), AnnealerAspect.OVERWEIGHT, each, energies, 4))));
        }
        for (Prepared each : instances) {
            checks.add(new ScheduleCheck(
                    new ScheduleTrial(methods.temperature(), each.energyTrial(), each.annealer()),
                    List.of(
                            subject(part.temperature(), AnnealerAspect.FALLS, each, schedules, 2),
                            subject(part.temperature(), AnnealerAspect.COOLING, each, schedules, 4),
                            subject(part.temperature(), AnnealerAspect.QUALITY, each, schedules, 4)),
                    each.map()));
        }
        return checks;
    }

    /** Each method has a weight of 10 for each instance. */
    private PointAllocator allocator() {
        return new PointAllocator(Key.POINTS_PER_METHOD, 10.0 * part.tasks().size());
    }

    private static Case subject(
            String method, AnnealerAspect aspect, Prepared instance, PointAllocator allocator, double weight) {
        return new Case(
                method + "/" + aspect.name().toLowerCase(Locale.ROOT) + "/"
                        + instance.task().name(),
                aspect,
                allocator.take(weight),
                instance.task().hidden());
    }

    private Prepared prepare(AnnealerPart.Task task) {
        Objective objective = Objectives.of(task);
        if ((long) part.steps() * objective.size() > MOST_WORK) {
            throw Objectives.refusal(
                    task,
                    "is too large for " + count(part.steps(), "step") + ". Make it smaller, or give the part at most "
                            + count(MOST_WORK / objective.size(), "step") + ".");
        }
        long seed = seeds.seed(part.neighbor() + "/" + task.name(), task.hidden());
        double hot = HOT_OVER_SCALE * Objectives.scale(objective);
        List<int[]> ends = plainEnds(new Annealer(objective, part.steps(), QualityCheck.REFERENCE_RUNS, hot, 0, ~seed));
        RandomGenerator random = new SplittableRandom(seed);
        List<int[]> starts = Stream.generate(() -> objective.start(random))
                .limit(QualityCheck.REFERENCE_RUNS)
                .toList();
        double bar = QualityCheck.bar(
                ends.stream().mapToDouble(objective::cost).max().orElseThrow(),
                starts.stream().mapToDouble(objective::cost).average().orElseThrow());
        EnergyTrial energyTrial = new EnergyTrial(
                methods.energy(),
                methods.neighbor(),
                objective,
                EnergyStates.of(
                        objective, Stream.concat(ends.stream(), starts.stream()).toList(), random),
                seed);
        if (energyTrial.solutions() < FEWEST_COSTS) {
            throw Objectives.refusal(
                    task,
                    "has solutions that are nearly all equally good. Vary its "
                            + (tours ? "distances." : "values, or raise its capacity."));
        }
        return new Prepared(
                task,
                new Annealer(objective, part.steps(), QualityCheck.RUNS, hot, bar, seed),
                energyTrial,
                objective instanceof TourObjective tour
                        ? LandscapeCoordinates.cities(tour.size(), tour.distances())
                        : StateCoordinates.NONE);
    }

    private static List<int[]> plainEnds(Annealer annealer) {
        try {
            return annealer.plainRuns().best();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the plain design calls no method by name", e);
        }
    }
}
