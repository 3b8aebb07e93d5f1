package org.pathmark.web.work;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.jooq.exception.DataAccessException;
import org.pathmark.catalog.Published;
import org.pathmark.db.Database;
import org.pathmark.db.DiskFullException;
import org.pathmark.db.JobQueue;
import org.pathmark.db.Lane;
import org.pathmark.db.RunId;
import org.pathmark.db.Runs;
import org.pathmark.db.Turns;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.engine.Watch;
import org.pathmark.intake.Upload;
import org.pathmark.report.Feedback;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.report.Verdict;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.submission.Attempt;
import org.pathmark.web.submission.Failures;
import org.pathmark.web.submission.Progress;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does the queue's jobs. One may be done twice, as when its worker is wrongly thought dead; the first result stands. */
public final class Worker implements JobQueue.Work {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final int MOST_FAULTS = 3;
    private static final Duration AFTER_A_FAULT = Duration.ofSeconds(2);

    /** An upload that waits for its author's earlier one is called when that ends. This is in case the call is missed. */
    private static final Duration FOR_ITS_TURN = Duration.ofSeconds(15);

    private static final Duration GLANCE = Duration.ofMillis(200);

    private final Database database;
    private final JobQueue queue;
    private final Runs runs;
    private final Turns turns;
    private final Offerings offerings;
    private final Grader grader;
    private final MeterRegistry meters;
    private final Patience patience = new Patience();

    /** While uploads wait, the slow lane keeps just one job going. */
    private final Semaphore trickle = new Semaphore(1, true);

    public Worker(Database database, JobQueue queue, Offerings offerings, Grader grader, MeterRegistry meters) {
        this.database = database;
        this.queue = queue;
        this.offerings = offerings;
        this.grader = grader;
        this.meters = meters;
        runs = new Runs(database);
        turns = new Turns(database, queue);
    }

    @Override
    public Optional<Duration> attempt(RunId run, Lane lane) {
        return lane == Lane.QUICK ? quickly(run) : slowly(run);
    }

    private Optional<Duration> quickly(RunId run) {
        if (turns.mustWait(run)) {
            return Optional.of(FOR_ITS_TURN);
        }
        try {
            Optional<Duration> again = grade(run, Lane.QUICK);
            if (again.isPresent()) {
                return again;
            }
        } catch (CancellationException tooSlow) {
            turns.makeWay(run);
            LOG.info("Run {} makes way for other uploads", run);
        }
        turns.pass(run);
        return Optional.empty();
    }

    private Optional<Duration> slowly(RunId run) {
        while (uploadsWait() && !queue.isStopping()) {
            if (Uninterruptibles.tryAcquireUninterruptibly(trickle, GLANCE)) {
                try {
                    return grade(run, Lane.SLOW);
                } finally {
                    trickle.release();
                }
            }
        }
        return queue.isStopping() ? Optional.of(Duration.ZERO) : grade(run, Lane.SLOW);
    }

    private boolean uploadsWait() {
        return Lane.QUICK.hasWaiting(database.reads());
    }

    private Optional<Duration> grade(RunId run, Lane lane) {
        if (!runs.begin(run, lane)) {
            return Optional.empty();
        }
        Job job = Job.read(database.reads(), run);
        Stopwatch watch = Stopwatch.createStarted();
        Report report = report(job, lane);
        // The signal that stops a server may reach its sandboxes too, and that is no crash of the student's.
        boolean suspect = queue.isStopping()
                && (report.status() != Status.GRADED
                        || report.cases().stream()
                                .anyMatch(result ->
                                        result.verdict() == Verdict.CRASHED || result.verdict() == Verdict.TIMEOUT));
        if (suspect || report.status() == Status.ERROR) {
            int faults = runs.putBack(run, !suspect);
            if (suspect || faults < MOST_FAULTS) {
                return Optional.of(AFTER_A_FAULT.multipliedBy(faults));
            }
        }
        if (runs.finish(
                run,
                new Runs.Result(
                        report.status().name(),
                        report.score(),
                        report.forStudent(Feedback.VERDICTS).score(),
                        Feats.of(report),
                        Failures.write(report),
                        ReportJson.write("", report)))) {
            meters.timer("pathmark.grading", "status", report.status().toString())
                    .record(watch.elapsed());
            LOG.info(
                    "Run {} of {}/{}: {} in {} ms",
                    run,
                    job.course(),
                    job.assignment(),
                    report.status(),
                    watch.elapsed().toMillis());
        }
        return Optional.empty();
    }

    /** A database that is away is no fault of this run, which the queue tries again for as long as it takes. */
    private Report report(Job job, Lane lane) {
        try {
            Published published = offerings.published(job.course(), job.assignment(), job.edition());
            Upload upload = Attempt.file(database.reads(), job.run().submission());
            Watch watch = new Watch(new Progress(runs, job.run()), new CompletableFuture<>());
            Future<?> timer =
                    patience.watch(published.version(), () -> lane == Lane.QUICK && uploadsWait(), watch.stop());
            try {
                Stopwatch took = Stopwatch.createStarted();
                Report report = job.grade(database.reads(), grader, published, upload, watch);
                if (job.rerun() == null && report.status() == Status.GRADED) {
                    patience.note(published.version(), took.elapsed());
                }
                return report;
            } finally {
                timer.cancel(false);
                grader.anticipate(published);
            }
        } catch (CancellationException | DataAccessException | DiskFullException passing) {
            throw passing;
        } catch (IOException | RuntimeException | OutOfMemoryError fault) {
            Throwables.getCausalChain(fault)
                    .forEach(cause -> Throwables.throwIfInstanceOf(cause, DataAccessException.class));
            LOG.error("Could not grade run {}", job.run(), fault);
            return Report.ungraded(Status.ERROR, job.maxScore(), Grader.FAULT);
        }
    }
}
