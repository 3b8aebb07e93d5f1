package org.pathmark.engine;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.judge.Outcome;
import org.pathmark.judge.Prober;
import org.pathmark.key.Check;
import org.pathmark.report.Report;
import org.pathmark.runner.FailureClassifier;
import org.pathmark.wire.Trial;
import org.pathmark.wire.TrialContext;

/** Grades a built-in's sample in this JVM, with the real runner and judge. The sample must end by itself, and not throw. */
final class TrustedGrading {
    private static final long STACK_BYTES = 64L << 20;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private TrustedGrading() {}

    static Report grade(KeyedAssignment assignment, Sample sample) throws Exception {
        return grade(
                assignment, Class.forName(sample.className()).getConstructor().newInstance());
    }

    static Report grade(KeyedAssignment assignment, Object solution) throws Exception {
        FutureTask<Report> grading = new FutureTask<>(() -> run(assignment, solution));
        Thread thread = new Thread(null, grading, solution.getClass().getSimpleName(), STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        return grading.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    private static Report run(KeyedAssignment assignment, Object solution) throws ReflectiveOperationException {
        TrialContext context = new TrialContext(TrustedGrading.class.getClassLoader());
        Judging judging = new Judging(Selection.all());
        Prober prober = new Prober() {
            @Override
            public Outcome run(Trial trial) {
                try {
                    return new Outcome.Observed(trial.run(solution, 0, context), "");
                } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
                    return Outcome.Lost.of(new FailureClassifier(_ -> false).of(e, "", false));
                }
            }

            @Override
            public void reload() {}
        };
        for (boolean hidden : List.of(false, true)) {
            for (Check check : assignment.key().checks()) {
                if (check.hidden() == hidden) {
                    judging.add(check, new Outcome.Observed(check.trial().run(solution, 0, context), ""));
                }
            }
            judging.investigate(assignment.key(), () -> prober);
        }
        return Report.graded(assignment.version(), judging.results(assignment.key()));
    }
}
