package org.pathmark.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Limits;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.report.Report;
import org.pathmark.report.Verdict;
import org.pathmark.sandbox.JitProfile;
import org.pathmark.sandbox.Sandbox;
import org.pathmark.sandbox.SpooledRequest;
import org.pathmark.suite.TestResult;
import org.pathmark.wire.Program;

/**
 * The grading of one program. It can pause between the visible cases and the hidden ones, and go on in another thread,
 * with the same result as if it had not.
 */
public final class Grading implements AutoCloseable {
    /**
     * What all of a grader's gradings share.
     *
     * @param judges judge one trial while the runner is on the next
     */
    record Shared(Intake intake, Runners runners, SandboxPool pool, Tests tests, Executor judges) {}

    private final Shared shared;
    private final KeyedAssignment assignment;
    private final Selection selection;
    private final Limits limits;
    private final List<Check> visibleChecks;
    private final List<Check> hiddenChecks;
    private final SpooledRequest program;
    private final MethodPlaces places;
    private final GradingSession session;
    private final Judging judging;
    private CompletableFuture<Void> judged = CompletableFuture.completedFuture(null);
    private boolean usesPool;
    private boolean visibleDone;
    private boolean paused;
    private final Set<String> called = new HashSet<>();

    Grading(Shared shared, KeyedAssignment assignment, Program program, Selection selection, Limits limits)
            throws IOException {
        this.shared = shared;
        this.assignment = assignment;
        this.selection = selection;
        this.limits = limits;
        List<Check> checks = selection.checks(assignment.key());
        visibleChecks = checks.stream().filter(check -> !check.hidden()).toList();
        hiddenChecks = checks.stream().filter(Check::hidden).toList();
        this.program = Runners.spool(program);
        places = new MethodPlaces(assignment.key().tests().isEmpty() ? List.of() : program.files());
        session = new GradingSession(this::openSandbox, limits, selection.round());
        judging = new Judging(selection);
    }

    private Sandbox openSandbox() throws IOException {
        return Runners.tell(
                usesPool
                        ? shared.pool().take(assignment.assignmentPackage(), limits)
                        : shared.runners().prepare(assignment.assignmentPackage(), limits, JitProfile.THRIFTY),
                program);
    }

    /**
     * Runs the visible cases, and returns their report, which withholds any others.
     *
     * @throws CancellationException if the listener stopped it
     */
    public Report visible(GradingListener listener) throws IOException, Rejection {
        runVisibleWithPool(listener);
        // Settles the race with a stop: either it has come by now, or it never will.
        if (!listener.stop().complete(false) && listener.stop().join()) {
            throw new CancellationException();
        }
        paused = true;
        List<Case> hidden = hiddenCases();
        return hidden.isEmpty()
                ? report()
                : report().withholding(new Report.Withheld(
                        hidden.size(),
                        hidden.stream().mapToInt(Case::hundredths).sum() / 100.0,
                        null));
    }

    /** Runs every case without a pause. The listener can stop it at any of them. */
    public Report withoutPause(GradingListener listener) throws IOException, Rejection {
        runVisibleWithPool(listener);
        return whole();
    }

    /** Runs the cases that have not been run, and returns the report of them all. */
    public Report whole() throws IOException, Rejection {
        if (!visibleDone) {
            runVisible(GradingListener.none());
        }
        // A rejection is shown to the student, so nothing that happens in a hidden case may cause one.
        for (Check check : hiddenChecks) {
            Outcome outcome = session.run(check.trial());
            judged = judged.thenRunAsync(() -> judging.add(check, outcome), shared.judges());
        }
        runTests(true, GradingListener.none());
        session.dismiss(shared.judges());
        return report();
    }

    /** Returns the members of the submission that tests have called, as the text of a {@code MemberName}. */
    public Set<String> called() {
        return called;
    }

    private List<Case> hiddenCases() {
        return assignment.key().cases().stream()
                .filter(subject -> subject.hidden() && isSelected(subject))
                .toList();
    }

    private boolean isSelected(Case subject) {
        return selection.ids().test(subject.id());
    }

    private void runTests(boolean hidden, GradingListener listener) throws IOException {
        TestSession tests = new TestSession(shared.tests(), assignment, session, limits, paused);
        Map<Case, TestResult> results = tests.run(
                assignment.key().tests().stream()
                        .filter(test -> test.hidden() == hidden)
                        .toList(),
                this::isSelected);
        called.addAll(tests.called());
        if (!results.isEmpty()) {
            judged = judged.thenRun(() -> {
                Map<String, Verdict> verdicts = new LinkedHashMap<>();
                results.forEach((test, result) -> {
                    judging.add(test, result.locating(places::of));
                    verdicts.put(test.id(), result.verdict());
                });
                listener.verdicts().accept(verdicts);
            });
        }
    }

    /** Only this touches the waiting sandboxes: whether an upload finds one must not depend on a hidden case. */
    private void runVisibleWithPool(GradingListener listener) throws IOException, Rejection {
        usesPool = true;
        shared.pool().count(1);
        try {
            runVisible(listener);
        } finally {
            usesPool = false;
            shared.pool().count(-1);
            shared.pool().replenish(assignment);
        }
    }

    private void runVisible(GradingListener listener) throws IOException, Rejection {
        var _ = listener.stop().thenAccept(stopped -> {
            if (stopped) {
                session.cancel();
            }
        });
        for (Check check : visibleChecks) {
            Outcome outcome = session.run(check.trial());
            judged = judged.thenRunAsync(
                    () -> {
                        judging.add(check, outcome);
                        listener.verdicts().accept(judging.verdicts(check));
                    },
                    shared.judges());
            if (session.missingClass().isPresent()) {
                throw shared.intake().missing(session.missingClass().get());
            }
        }
        runTests(false, listener);
        judged.join();
        try {
            judging.investigate(assignment.key(), session::prober);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        session.endVisibleCases();
        if (hiddenChecks.isEmpty() && hiddenCases().isEmpty()) {
            session.dismiss(shared.judges());
        }
        visibleDone = true;
    }

    private Report report() {
        judged.join();
        return Report.graded(assignment.version(), judging.results(assignment.key()));
    }

    @Override
    public void close() {
        session.close();
        try {
            program.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
