package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.Finding;
import org.pathmark.judge.LikelyCause;
import org.pathmark.judge.Outcome;
import org.pathmark.judge.PastedTest;
import org.pathmark.judge.Prober;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.CrashCause;
import org.pathmark.key.Explanation;
import org.pathmark.key.Observation;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;

/** Names the mistakes of a local search that has failed, and finds the smallest landscape for each. */
final class WalkInvestigation implements Explanation {
    private final WalkCauses causes;
    private final IdentityHashMap<Check, WalkRun> runs = new IdentityHashMap<>();
    private final IdentityHashMap<WalkCheck, WalkCause> byTwin = new IdentityHashMap<>();
    private final Map<String, List<Diagnosis>> named = new HashMap<>();
    private final List<Counterexample> counterexamples = new ArrayList<>();

    WalkInvestigation(List<Observation> observations, Prober prober) {
        List<WalkRun> visible = observations.stream().map(this::run).toList();
        causes = visible.getFirst().check().rules() instanceof ClimbRules rules
                ? new ClimbCauses(rules, visible, prober)
                : new AnnealingCauses(visible, prober);
        Set<Optional<Diagnosis>> mistakes = new LinkedHashSet<>();
        List<WalkRun> candidates = new ArrayList<>(causes.probes());
        for (Observation observation : observations) {
            WalkRun run = run(observation);
            tryTwin(run, prober);
            for (Case subject : run.check().cases()) {
                run.finding(subject).filter(finding -> !finding.isRight()).ifPresent(finding -> {
                    List<Diagnosis> found = causes(observation, subject, finding);
                    mistakes.add(found.stream().findFirst());
                    found.forEach(cause -> mistakes.add(Optional.of(cause)));
                });
            }
            if (isCandidate(run)) {
                candidates.add(run);
            }
        }
        candidates.sort(Comparator.comparingInt(run -> SmallChecks.size(run.landscape())));
        IdentityHashMap<WalkRun, Optional<List<Diagnosis>>> tried = new IdentityHashMap<>();
        // A probe may show a mistake that another hides in every case.
        for (WalkRun run : causes.probes()) {
            tried.computeIfAbsent(run, _ -> causesOfFailure(run, prober))
                    .filter(found -> !found.isEmpty())
                    .ifPresent(found -> mistakes.add(Optional.of(found.getFirst())));
        }
        for (Optional<Diagnosis> mistake : mistakes) {
            Predicate<WalkRun> shows = run -> tried.computeIfAbsent(run, _ -> causesOfFailure(run, prober))
                    .filter(found -> found.stream().findFirst().equals(mistake))
                    .isPresent();
            candidates.stream()
                    .filter(shows)
                    .findFirst()
                    .map(run -> counterexample(Shrinker.shrink(run, shows, prober), mistake, prober))
                    .or(() -> mistake.flatMap(causes::statistical))
                    .ifPresent(counterexamples::add);
        }
    }

    @Override
    public List<Diagnosis> causes(Observation observation, Case subject, Finding finding) {
        return named.computeIfAbsent(subject.id(), _ -> causes(run(observation), subject, finding));
    }

    @Override
    public List<Counterexample> counterexamples() {
        return counterexamples;
    }

    private WalkRun run(Observation observation) {
        return runs.computeIfAbsent(observation.check(), check -> WalkRun.of((WalkCheck) check, observation.outcome()));
    }

    /** A statistical case says nothing once it is made small. */
    private static boolean isCandidate(WalkRun run) {
        Aspect aspect = run.check().cases().getFirst().aspect();
        return aspect == AnnealingAspect.BEST_STATE
                || (aspect == ClimbAspect.CLIMB && SmallChecks.size(run.landscape()) < Integer.MAX_VALUE);
    }

    private Optional<List<Diagnosis>> causesOfFailure(WalkRun run, Prober prober) {
        tryTwin(run, prober);
        return run.failure().map(finding -> causes(run, run.check().cases().getFirst(), finding));
    }

    private void tryTwin(WalkRun run, Prober prober) {
        Aspect aspect = run.check().cases().getFirst().aspect();
        Twin.of(run.check().trial())
                .filter(twin -> run.failure().isPresent()
                        && WalkRun.probe(SmallChecks.of(run.check(), twin.trial(), aspect), prober)
                                .passed())
                .ifPresent(twin -> byTwin.put(run.check(), twin.cause()));
    }

    private List<Diagnosis> causes(WalkRun run, Case subject, Finding finding) {
        List<WalkCause> found = run.walks().isEmpty() ? List.of() : causes.of(run, subject);
        if (!found.isEmpty()) {
            return found.stream().distinct().map(WalkCause::diagnosis).toList();
        }
        return Optional.ofNullable(finding.diagnosis())
                .or(() -> Optional.<LikelyCause>ofNullable(byTwin.get(run.check()))
                        .or(() -> ofCrash(run.outcome()))
                        .map(LikelyCause::diagnosis))
                .stream()
                .toList();
    }

    private static Optional<? extends LikelyCause> ofCrash(Outcome outcome) {
        return CrashCause.threw(outcome, "NullPointerException: the state is null")
                ? Optional.of(WalkCause.NULL_STATE)
                : CrashCause.of(outcome);
    }

    private Counterexample counterexample(WalkRun run, Optional<Diagnosis> mistake, Prober prober) {
        Finding finding = run.failure().orElseThrow();
        int size = SmallChecks.size(run.landscape());
        List<String> input =
                size <= LandscapeText.MOST_STATES ? LandscapeText.of(run.check().trial()) : List.of();
        return new Counterexample(
                mistake.orElse(null),
                size,
                finding.message(),
                Stream.concat(input.stream(), finding.details().stream()).toList(),
                finding.pictures().get(),
                WrongCall.place(run, prober),
                input.isEmpty()
                        ? ""
                        : PastedTest.of(
                                run.check().trial().method(), counterexamples.size() + 1, String.join("\n", input)));
    }
}
