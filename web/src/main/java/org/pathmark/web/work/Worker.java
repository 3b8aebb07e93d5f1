package org.pathmark.web.work;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.Published;
import org.pathmark.db.Database;
import org.pathmark.db.JobQueue;
import org.pathmark.db.Lane;
import org.pathmark.db.Outage;
import org.pathmark.db.RunId;
import org.pathmark.db.Runs;
import org.pathmark.db.Signatures;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.engine.Watch;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Upload;
import org.pathmark.report.Feedback;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.report.Verdict;
import org.pathmark.similarity.Signature;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.submission.Attempt;
import org.pathmark.web.submission.Failures;
import org.pathmark.web.submission.Finishes;
import org.pathmark.web.submission.Progress;
import org.pathmark.wire.Program;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Grades runs and records their results. One may be done twice, as when its worker is wrongly thought dead; the first result stands. */
public final class Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final int MOST_FAULTS = 3;
    private static final Duration AFTER_A_FAULT = Duration.ofSeconds(2);

    private static final Duration GLANCE = Duration.ofSeconds(1);

    /** Grading holds a few copies of an upload's files, so those past this size, packed or not, take turns. */
    private static final int LARGE_BYTES = 4 << 20;

    private final Database database;
    private final JobQueue queue;
    private final Runs runs;
    private final Offerings offerings;
    private final Grader grader;
    private final Finishes finishes;
    private final MeterRegistry meters;
    private final Patience patience = new Patience();

    private final Semaphore large = new Semaphore(1, true);

    public Worker(
            Database database,
            JobQueue queue,
            Offerings offerings,
            Grader grader,
            Finishes finishes,
            MeterRegistry meters) {
        this.finishes = finishes;
        this.database = database;
        this.queue = queue;
        this.offerings = offerings;
        this.grader = grader;
        this.meters = meters;
        runs = new Runs(database);
    }

    boolean uploadsWait() {
        return Lane.QUICK.hasWaiting(database.reads());
    }

    /** Returns how long to wait before another try, unless the run is done. One that makes way throws a {@link CancellationException}. */
    Optional<Duration> grade(RunId run, Lane lane) {
        if (!runs.begin(run, lane)) {
            return Optional.empty();
        }
        Job job = Job.read(database.reads(), run);
        Stopwatch took = Stopwatch.createStarted();
        if (job.faults() >= MOST_FAULTS) {
            record(job, Report.ungraded(Status.ERROR, job.maxScore(), Grader.FAULT), took);
            return Optional.empty();
        }
        try {
            AtomicReference<@Nullable Program> program = new AtomicReference<>();
            Report report = report(job, lane, program::set);
            if (queue.isStopping() && mayHaveBeenCutShort(report)) {
                runs.putBack(run);
                return Optional.of(Duration.ZERO);
            } else if (report.status() != Status.ERROR) {
                record(job, report, took);
                // A rerun is of the same file, whose signature is stored or else made when it is wanted.
                Optional.ofNullable(program.get())
                        .filter(admitted -> run.round() == 0)
                        .ifPresent(admitted -> new Signatures(database)
                                .store(run.submission(), Signature.of(admitted).hashes()));
                return Optional.empty();
            }
        } catch (CancellationException tooSlow) {
            throw tooSlow;
        } catch (IOException | RuntimeException fault) {
            if (Outage.behind(fault).isPresent()) {
                LOG.warn("Run {} waits for the database or the disk: {}", run, fault.getMessage());
                return Optional.of(AFTER_A_FAULT);
            }
            LOG.error("Could not grade run {}", run, fault);
        }
        runs.putBack(run);
        return Optional.of(runs.blame(run, 1) < MOST_FAULTS ? AFTER_A_FAULT : Duration.ZERO);
    }

    /** The signal that stops a server may reach its sandboxes too, and that is no crash of the student's. */
    private static boolean mayHaveBeenCutShort(Report report) {
        return report.status() != Status.GRADED
                || report.cases().stream()
                        .anyMatch(result -> result.verdict() == Verdict.CRASHED || result.verdict() == Verdict.TIMEOUT);
    }

    private void record(Job job, Report report, Stopwatch took) {
        if (runs.finish(
                job.run(),
                new Runs.Result(
                        report.status().name(),
                        report.score(),
                        report.forStudent(Feedback.VERDICTS).score(),
                        Feats.of(report),
                        Failures.write(report),
                        ReportJson.write("", report)))) {
            finishes.announce(job.run().submission());
            meters.timer("pathmark.grading", "status", report.status().toString())
                    .record(took.elapsed());
            LOG.info(
                    "Run {} of {}/{}: {} in {} ms",
                    job.run(),
                    job.course(),
                    job.assignment(),
                    report.status(),
                    took.elapsed().toMillis());
        }
    }

    private Report report(Job job, Lane lane, Consumer<Program> admitted) throws IOException {
        Published published = offerings.published(job.course(), job.assignment(), job.edition());
        Watch watch = new Watch(admitted, new Progress(runs, job.run()), new CompletableFuture<>());
        Future<?> timer = patience.watch(published.version(), () -> lane == Lane.QUICK && uploadsWait(), watch.stop());
        try {
            Stopwatch took = Stopwatch.createStarted();
            Upload.InMemory small = job.size() > LARGE_BYTES
                    ? null
                    : Attempt.file(database.reads(), job.run().submission());
            if (small == null || Intake.exceeds(small, LARGE_BYTES)) {
                return alone(job, published, watch);
            }
            Report report = job.grade(database.reads(), grader, published, small, watch);
            if (job.rerun() == null && report.status() == Status.GRADED) {
                patience.note(published.version(), took.elapsed());
            }
            return report;
        } finally {
            timer.cancel(false);
        }
    }

    /** Grades a large upload. It is blamed beforehand, so that one that ends the process cannot do so for ever. */
    private Report alone(Job job, Published published, Watch watch) {
        while (!Uninterruptibles.tryAcquireUninterruptibly(large, GLANCE)) {
            if (watch.stop().isDone()) {
                throw new CancellationException();
            }
        }
        try {
            runs.blame(job.run(), 1);
            try {
                return job.grade(
                        database.reads(),
                        grader,
                        published,
                        Attempt.file(database.reads(), job.run().submission()),
                        watch);
            } finally {
                runs.blame(job.run(), -1);
            }
        } finally {
            large.release();
        }
    }
}
