package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.Prober;
import org.pathmark.judge.Rounding;
import org.pathmark.key.Case;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;
import org.pathmark.wire.Ending;

/** Finds why annealing fails: in its loop, in what it accepts, or in what it returns. */
final class AnnealingCauses implements WalkCauses {
    private static final double HOT = ScriptedLandscape.VERY_HOT;
    private static final double SLIGHT = 0x1p-7;
    private static final double[][] SCRIPTS = {{2}, {-2}, {2, 2}, {-2, 2}, {-2, -2}, {4, -2}, {-2, 4, -2, 2}};

    private static final Map<WalkCause, Predicate<ReplayedWalk>> RESULT_RULES = Map.of(
            WalkCause.RETURNS_LAST_STATE, walk -> returns(walk, path -> path[path.length - 1]),
            WalkCause.RETURNS_START, walk -> returns(walk, path -> path[0]),
            WalkCause.RETURNS_HIGHEST,
                    walk -> returns(walk, path -> Arrays.stream(path).max().orElseThrow()),
            WalkCause.START_NEVER_BEST, AnnealingCauses::returnsBestOfTheRest,
            WalkCause.BEST_COMPARED_WITH_CURRENT,
                    walk -> returns(
                            walk,
                            path -> path[
                                    IntStream.range(1, path.length)
                                            .filter(at -> path[at] < path[at - 1])
                                            .max()
                                            .orElse(0)]));

    private final List<WalkRun> probes = new ArrayList<>();
    private final LoopCauses loops;
    private final ResultCauses results;

    /** What it accepts, if its loop keeps the visible cases from showing that. */
    private final Optional<Proposals> probed;

    AnnealingCauses(List<WalkRun> visible, Prober prober) {
        WalkCheck like = visible.getFirst().check();
        probeResults(like, 1, HOT, prober);
        // A wrong rule that refuses rises however hot it is may still take very small ones.
        if (probes.stream()
                .flatMap(run -> run.walks().stream())
                .anyMatch(walk -> walk.length() > 1 && !walk.movedOn(0))) {
            probeResults(like, SLIGHT, 1, prober);
        }
        loops = new LoopCauses(visible, prober);
        probes.addAll(loops.probes());
        results = new ResultCauses(
                Stream.of(probes, List.of(loops.solving()), visible)
                        .flatMap(List::stream)
                        .toList(),
                RESULT_RULES);
        probed = visible.stream()
                .filter(run ->
                        !((AnnealingAspect) run.check().cases().getFirst().aspect()).needsResult())
                .flatMap(run -> run.walks().stream()
                        .filter(walk -> isOffSchedule(walk, run.check().trial())))
                .findFirst()
                .flatMap(walk -> AcceptanceProbe.run(like, walk.length(), !loops.repeatsSteps(), prober));
    }

    private void probeResults(WalkCheck like, double scale, double temperature, Prober prober) {
        for (double[] script : SCRIPTS) {
            double[] rises = Arrays.stream(script).map(rise -> scale * rise).toArray();
            probes.add(
                    WalkRun.probe(SmallChecks.annealing(like, new ScriptedLandscape(20, rises), temperature), prober));
        }
    }

    /** Tells whether a walk lacks some proposals, or may have made them at other temperatures than the script's. */
    private boolean isOffSchedule(ReplayedWalk walk, WalkTrial trial) {
        return AnnealingStepCheck.stopsEarly(walk, trial.steps())
                || (walk.ending() == Ending.OVER_BUDGET
                        && loops.ofOverrun().equals(Optional.of(WalkCause.SEVERAL_PROPOSALS)));
    }

    /** Whether the last proposal was accepted cannot be seen, so a rule may fit either way. */
    private static boolean returns(ReplayedWalk walk, ToDoubleFunction<double[]> rule) {
        double[] path = DoubleStream.concat(
                        IntStream.range(0, walk.length())
                                .mapToDouble(call -> walk.at(call).energy()),
                        DoubleStream.of(walk.lastOffer().energy()))
                .toArray();
        return Stream.of(path, Arrays.copyOf(path, Math.max(1, walk.length())))
                .anyMatch(energies -> !Rounding.differ(
                        rule.applyAsDouble(energies), walk.returned().energy()));
    }

    /** The start's energy may be met again, and then counts. */
    private static boolean returnsBestOfTheRest(ReplayedWalk walk) {
        return (walk.returned().energy() <= walk.start().energy()
                        && !walk.returned().sameAs(walk.start()))
                ? BestStateCheck.judge(walk).isRight()
                : returns(
                                walk,
                                path -> Arrays.stream(path)
                                        .filter(energy -> energy != path[0])
                                        .min()
                                        .orElse(path[0]))
                        || returns(
                                walk, path -> Arrays.stream(path).skip(1).min().orElse(path[0]));
    }

    @Override
    public List<WalkRun> probes() {
        return probes;
    }

    /** The cases' own witnesses are about the loop, and would not fit a cause in what it accepts. */
    @Override
    public Optional<Counterexample> statistical(Diagnosis cause) {
        return probed.flatMap(proposals -> {
            MetropolisCheck check = new MetropolisCheck(proposals);
            return Stream.of(check.downhill(), check.uphill(List.of()))
                    .filter(finding -> cause.equals(finding.diagnosis()))
                    .findFirst()
                    .map(finding -> new Counterexample(
                            cause, proposals.states(), finding.message(), finding.details(), List.of(), "", ""));
        });
    }

    @Override
    public List<WalkCause> of(WalkRun run, Case subject) {
        WalkTrial trial = run.check().trial();
        AnnealingAspect aspect = (AnnealingAspect) subject.aspect();
        ReplayedWalk walk = run.walks().stream()
                .filter(any -> any.ending() != Ending.FOUND)
                .findFirst()
                .orElse(run.walks().getFirst());
        List<Optional<WalkCause>> faults = new ArrayList<>();
        boolean isNull = walk.ending() == Ending.RETURNED_NULL && aspect.needsResult();
        boolean early = aspect != AnnealingAspect.QUALITY && AnnealingStepCheck.stopsEarly(walk, trial.steps());
        if (walk.ending() == Ending.FOREIGN_STATE) {
            return List.of();
        } else if (isNull) {
            faults.add(results.of(walk));
        }
        if (walk.ending() == Ending.OVER_BUDGET) {
            faults.add(loops.ofOverrun());
        } else if (early) {
            faults.add(loops.ofEarlyStop(walk, trial));
        } else if (aspect != AnnealingAspect.QUALITY
                && AnnealingStepCheck.fault(walk, trial.steps()).isPresent()) {
            faults.add(Optional.empty());
        }
        if (aspect == AnnealingAspect.BEST_STATE && walk.ending() == Ending.FOUND) {
            if (!BestStateCheck.judge(walk).isRight()) {
                faults.add(results.of(walk));
            }
        } else if (!aspect.needsResult()) {
            List<WalkCause> accepting = isOffSchedule(walk, trial)
                    ? probed.map(proposals -> AcceptanceCauses.of(proposals, aspect))
                            .orElse(List.of())
                    : new MetropolisCheck(trial, walk).causes(aspect);
            accepting.forEach(cause -> faults.add(Optional.of(cause)));
        }
        return faults.isEmpty() || faults.getFirst().isEmpty()
                ? List.of()
                : faults.stream().flatMap(Optional::stream).toList();
    }
}
