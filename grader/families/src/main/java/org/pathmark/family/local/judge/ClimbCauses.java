package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.api.RandomRestart;
import org.pathmark.family.local.run.LandscapeState;
import org.pathmark.judge.Prober;
import org.pathmark.key.Case;
import org.pathmark.wire.Ending;

/** Finds why a climb fails, from its choices on the visible cases and on landscapes of two to five states. */
final class ClimbCauses implements WalkCauses {
    /** So many calls in a row about one state are no mere repeats. */
    private static final int STUCK = 1000;

    private final ClimbRules rules;
    private final boolean restarts;
    private final List<WalkRun> probes = new ArrayList<>();
    private final ChoiceCauses choices;
    private final ResultCauses results;
    private final RestartCauses counts;

    ClimbCauses(ClimbRules rules, List<WalkRun> visible, Prober prober) {
        this.rules = rules;
        WalkCheck first = visible.getFirst().check();
        restarts = first.trial().contract() == RandomRestart.class;
        ClimbProbes.like(first).forEach(check -> probes.add(WalkRun.probe(check, prober)));
        List<WalkRun> runs = Stream.concat(probes.stream(), visible.stream()).toList();
        choices = refit(fit(runs), runs, prober);
        results = new ResultCauses(
                runs,
                restarts
                        ? RestartCauses.RESULT_RULES
                        : Map.of(
                                WalkCause.RETURNS_START, walk -> walk.returned().sameAs(walk.start())));
        counts = new RestartCauses(runs);
    }

    /** A climb that follows another may be hidden by a cache, so only lone climbs are fitted. */
    private ChoiceCauses fit(List<WalkRun> runs) {
        return new ChoiceCauses(runs.stream()
                .filter(this::isLone)
                .flatMap(run -> run.walks().stream().flatMap(walk -> Choice.of(walk, limit(run)).stream()))
                .toList());
    }

    /** A climb that skips one end of each list stands still on a chain, so it is tried again with those ends filled. */
    private ChoiceCauses refit(ChoiceCauses first, List<WalkRun> runs, Prober prober) {
        if (!first.mayBe(WalkCause.SKIPS_FIRST_NEIGHBOR) && !first.mayBe(WalkCause.SKIPS_LAST_NEIGHBOR)) {
            return first;
        }
        List<WalkRun> padded = runs.stream()
                .filter(this::isLone)
                .flatMap(run -> ClimbProbes.padded(run.check()).stream())
                .map(check -> WalkRun.probe(check, prober))
                .toList();
        ChoiceCauses second = fit(Stream.concat(runs.stream(), padded.stream()).toList());
        if (!second.fits()) {
            return first;
        }
        probes.addAll(padded);
        return second;
    }

    private boolean isLone(WalkRun run) {
        return !restarts || run.check().trial().parameter() == 0;
    }

    private int limit(WalkRun run) {
        return restarts ? Choice.ANY_LIMIT : run.check().trial().parameter();
    }

    @Override
    public List<WalkRun> probes() {
        return probes;
    }

    @Override
    public List<WalkCause> of(WalkRun run, Case subject) {
        int parameter = run.check().trial().parameter();
        List<WalkCause> causes = new ArrayList<>();
        for (ReplayedWalk walk : run.walks()) {
            Optional<ClimbFault> fault = rules.fault(walk, parameter);
            if (fault.isPresent()) {
                causes.addAll(ofWitness(run, walk, fault.get()));
                if (causes.isEmpty()) {
                    break;
                }
                causes.addAll(ofOtherFaults(run, walk));
            }
        }
        return causes;
    }

    /** Returns the causes of all that is wrong with a walk, whichever fault its witness shows. */
    private List<WalkCause> ofOtherFaults(WalkRun run, ReplayedWalk walk) {
        if (restarts) {
            return new RestartCheck(walk, run.check().trial().parameter())
                    .faults().stream()
                            .flatMap(fault -> ofWitness(run, walk, fault).stream())
                            .toList();
        }
        boolean losesItsEnd = walk.ending() == Ending.RETURNED_NULL
                || (walk.ending() == Ending.FOUND
                        && walk.returned().sameAs(walk.start())
                        && walk.climbs().stream()
                                .anyMatch(climb -> !climb.getLast().sameAs(walk.start())));
        return Stream.concat(ofChoices(run, walk).stream(), losesItsEnd ? results.of(walk).stream() : Stream.empty())
                .toList();
    }

    private List<WalkCause> ofChoices(WalkRun run, ReplayedWalk walk) {
        return Choice.of(walk, limit(run)).stream()
                .flatMap(choice -> choices.of(choice).stream())
                .toList();
    }

    private List<WalkCause> ofWitness(WalkRun run, ReplayedWalk walk, ClimbFault fault) {
        return switch (fault.kind()) {
            case WRONG_MOVE, EARLY_STOP -> {
                if (fault.better() != null && walk.onlySamples()) {
                    yield List.of(WalkCause.SAMPLES_NEIGHBORS);
                }
                boolean stopped = fault.kind() == ClimbFault.Kind.EARLY_STOP;
                List<Choice> made = Choice.along(walk, fault.path(), stopped, limit(run));
                yield made.size() == fault.path().size() - (stopped ? 0 : 1) ? choices.of(made.getLast()) : List.of();
            }
            case RESULT ->
                results.of(walk).or(() -> counts.ofNoClimb(walk)).stream().toList();
            case RESTARTS -> counts.of(walk, run.check().trial().parameter());
            case OTHER -> isStuck(walk) ? List.of(WalkCause.NEVER_STOPS) : ofEndless(run, walk);
        };
    }

    private List<WalkCause> ofEndless(WalkRun run, ReplayedWalk walk) {
        return restarts && walk.ending() == Ending.OVER_BUDGET && walk.climbs().size() == 1
                ? ofChoices(run, walk).stream()
                        .filter(WalkCause.LEAVES_OPTIMUM::equals)
                        .toList()
                : List.of();
    }

    private static boolean isStuck(ReplayedWalk walk) {
        if (walk.ending() != Ending.OVER_BUDGET || walk.length() < STUCK) {
            return false;
        }
        LandscapeState last = walk.at(walk.length() - 1);
        return LandscapeState.lowest(walk.neighbors(last)).energy() >= last.energy()
                && IntStream.range(walk.length() - STUCK, walk.length())
                        .allMatch(call -> !walk.isRestart(call) && walk.at(call).sameAs(last));
    }
}
