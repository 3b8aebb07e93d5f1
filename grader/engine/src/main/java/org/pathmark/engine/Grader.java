package org.pathmark.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.Coursework;
import org.pathmark.catalog.Keys;
import org.pathmark.catalog.Limits;
import org.pathmark.catalog.Published;
import org.pathmark.catalog.Sample;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Compilers;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Check;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.sandbox.Confinement;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Jdk;
import org.pathmark.sandbox.Pace;
import org.pathmark.sandbox.Sandboxes;
import org.pathmark.wire.Program;
import org.pathmark.wire.Request;
import org.slf4j.LoggerFactory;

/** Grades uploads. It is safe to use from several threads. */
public final class Grader implements AutoCloseable {
    /** What a report of status {@code error} says. */
    public static final String FAULT = "The grader failed, through no fault of this submission. Staff can rerun it.";

    private final Sandboxes sandboxes;
    private final Catalog catalog;
    private final Keys keys;
    private final Compilers compilers;
    private final Intake intake;
    private final Runners runners;
    private final Spares spares;
    private final Artists artists;

    /** Judge one trial while the runner is on the next. */
    private final ExecutorService judges = Executors.newCachedThreadPool(Sandboxes.daemons("judge"));

    /**
     * Wires a grader.
     *
     * @param keyFolder where answer keys are kept
     * @param mostSpares how many student sandboxes may wait, started ahead of their submissions
     */
    public Grader(Confinement confinement, Path keyFolder, int mostSpares) throws IOException {
        Jars jars = Jars.installed();
        sandboxes = new Sandboxes(confinement);
        catalog = Catalog.read(jars.builtin());
        keys = new Keys(sandboxes, jars, keyFolder);
        compilers = new Compilers(sandboxes, jars);
        intake = new Intake(compilers, sandboxes.jdk().feature());
        runners = new Runners(sandboxes, jars);
        spares = new Spares(runners, mostSpares);
        artists = new Artists(sandboxes, jars);
    }

    public Catalog catalog() {
        return catalog;
    }

    public Keys keys() {
        return keys;
    }

    public Artists artists() {
        return artists;
    }

    public Intake intake() {
        return intake;
    }

    /** Starts a sandbox and ends it, or throws an exception that says how to mend the machine. */
    public void requireSandbox() throws IOException {
        runners.start(Limits.STANDARD, Pace.THRIFTY).close();
    }

    public Jdk jdk() {
        return sandboxes.jdk();
    }

    public Doctor doctor() {
        return new Doctor(runners, Jars.installed());
    }

    /** Gets a sandbox and a compiler ready for an assignment, in the background, unless they are. */
    public void anticipate(Published assignment) {
        if (spares.areKept()) {
            spares.ensure(assignment);
            compilers.anticipate();
        }
    }

    /** Starts a sandbox now, for a submission that will be there before the sandbox is. */
    public void expect(Coursework coursework) {
        spares.hurry(coursework);
    }

    public Report grade(Published assignment, Upload upload, Selection selection) {
        return grade(assignment, upload, selection, assignment.coursework().limits(), Watch.none());
    }

    /**
     * Grades one upload. A fault of the grader comes back as a report of status {@code error}, with no score.
     *
     */
    public Report grade(Published assignment, Upload upload, Selection selection, Limits limits, Watch watch) {
        spares.count(1);
        try {
            Program program = intake.admit(upload, catalog.contractOf(assignment.coursework()));
            watch.admitted().accept(program);
            return Report.graded(assignment.version(), examine(assignment, program, selection, limits, watch));
        } catch (Rejection rejection) {
            return Report.ungraded(Status.REJECTED, assignment.maxScore(), rejection.reason());
        } catch (CancellationException stopped) {
            throw stopped;
        } catch (IOException | RuntimeException fault) {
            LoggerFactory.getLogger(Grader.class)
                    .error(
                            "Could not grade a submission to {}",
                            assignment.coursework().id(),
                            fault);
            return Report.ungraded(Status.ERROR, assignment.maxScore(), FAULT);
        } finally {
            spares.count(-1);
            spares.replenish(assignment);
        }
    }

    /** Grades one of an assignment's own solutions. Its bundle may hold others, so it does not go through intake. */
    public Report grade(Published assignment, Sample sample, Selection selection) throws IOException, Rejection {
        Program program =
                new Program(sample.className(), sample.bundle().entries().toList());
        return Report.graded(
                assignment.version(),
                examine(assignment, program, selection, assignment.coursework().limits(), Watch.none()));
    }

    private List<CaseResult> examine(
            Published assignment, Program program, Selection selection, Limits limits, Watch watch)
            throws IOException, Rejection {
        Judging judging = new Judging(selection);
        CompletableFuture<Void> judged = CompletableFuture.completedFuture(null);
        try (Sitting sitting = new Sitting(
                () -> Runners.tell(spares.take(assignment.coursework(), limits), new Request.Load(program)),
                limits,
                selection.round())) {
            var unused = watch.stop().thenRun(sitting::cancel);
            boolean hidden = false;
            for (Check check : selection.checks(assignment.key())) {
                if (check.hidden() && !hidden) {
                    hidden = true;
                    sitting.renewTime();
                }
                Outcome outcome = sitting.run(check.trial());
                judged = judged.thenRunAsync(
                        () -> {
                            judging.add(check, outcome);
                            if (!check.hidden()) {
                                watch.verdicts().accept(judging.verdicts(check));
                            }
                        },
                        judges);
                // A rejection is shown to the student, so nothing that happens in a hidden case may cause one.
                if (!check.hidden() && sitting.missingClass().isPresent()) {
                    throw intake.missing(sitting.missingClass().get());
                }
            }
            sitting.dismiss(judges);
        }
        judged.join();
        return judging.results(assignment.key());
    }

    @Override
    public void close() {
        judges.shutdown();
        spares.close();
        artists.close();
        compilers.close();
        sandboxes.close();
    }
}
