package org.pathmark.db;

import static org.pathmark.db.generated.Tables.QUICK_JOB;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import java.io.Closeable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.tools.jdbc.SingleConnectionDataSource;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.QuickJob;

/** The queue of runs, on db-scheduler. A job is a run's id and carries no data. It goes by the machine's own clock. */
public final class JobQueue implements AutoCloseable {
    private static final TaskDescriptor<Void> GRADE = TaskDescriptor.of("grade");
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 5;
    private static final Duration RETRY = Duration.ofSeconds(3);

    /** db-scheduler waits this long for a lane's jobs, and then once more. */
    private static final Duration DRAIN = Duration.ofSeconds(30);

    /** Does one job. */
    @FunctionalInterface
    public interface Work {
        /** Returns how long to wait before it is tried again, unless it is done with in this lane. */
        Optional<Duration> attempt(RunId run, Lane lane);
    }

    private final Database database;
    private final JdbcCustomization dialect;
    private final Map<Lane, Scheduler> lanes = new ConcurrentSkipListMap<>();
    private @Nullable JobNotifier notifier;
    private volatile boolean stopping;

    public JobQueue(Database database) {
        this.database = database;
        dialect = database.engine() instanceof PostgresEngine
                ? new PostgreSqlJdbcCustomization(false, false)
                : new DefaultJdbcCustomization(false);
    }

    /** Starts taking jobs, on so many threads in each lane. One that throws is tried again, and so is one whose worker died. */
    public void start(String node, int threads, Work work) {
        if (database.engine() instanceof PostgresEngine shared) {
            notifier = new JobNotifier(shared, this::wakeHere);
        } else {
            // No other process can have this database, so any job that is taken was lost in a crash.
            for (Lane lane : Lane.values()) {
                database.unsynced()
                        .update(DSL.table(DSL.name(lane.table())))
                        .set(DSL.field(QUICK_JOB.PICKED.getUnqualifiedName()), false)
                        .where(DSL.field(QUICK_JOB.PICKED.getUnqualifiedName()).isTrue())
                        .execute();
            }
        }
        for (Lane lane : Lane.values()) {
            lanes.put(
                    lane,
                    configured(
                                    Scheduler.create(
                                            database.writers(),
                                            Tasks.custom(GRADE)
                                                    .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY))
                                                    .onDeadExecutionRevive()
                                                    .execute((job, context) -> work.attempt(
                                                                    RunId.parse(job.getId()), lane)
                                                            .<CompletionHandler<Void>>map(
                                                                    wait -> (done, operations) -> operations.reschedule(
                                                                            done,
                                                                            Instant.now()
                                                                                    .plus(wait)))
                                                            .orElseGet(CompletionHandler.OnCompleteRemove::new))),
                                    node)
                            .tableName(lane.table())
                            .threads(threads)
                            .enablePriority()
                            .build());
        }
        lanes.values().forEach(Scheduler::start);
    }

    /** Has a task done again and again, by one process of the installation at a time. Each task needs a table of its own. */
    public Closeable repeat(String node, Table<?> table, String task, Runnable work) {
        Scheduler scheduler = configured(Scheduler.create(database.writers()), node)
                .startTasks(Tasks.recurring(task, FixedDelay.of(RETRY)).execute((job, context) -> work.run()))
                .tableName(table.getName())
                .threads(1)
                .build();
        scheduler.start();
        return scheduler::stop;
    }

    private SchedulerBuilder configured(SchedulerBuilder builder, String node) {
        return builder.schedulerName(new SchedulerName.Fixed(node))
                .jdbcCustomization(dialect)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(DRAIN);
    }

    /** Adds jobs as part of the caller's transaction. In a lane, the highest priority goes first. */
    void add(DSLContext transaction, List<RunId> runs, Lane lane, int priority) {
        transaction.connection(connection -> SchedulerClient.Builder.create(new SingleConnectionDataSource(connection))
                .tableName(lane.table())
                .jdbcCustomization(dialect)
                .enablePriority()
                .build()
                .scheduleBatch(
                        runs.stream()
                                .<TaskInstance<?>>map(run -> GRADE.instance(run.toString())
                                        .priority(priority)
                                        .build())
                                .toList(),
                        Instant.now()));
    }

    /** Makes a job that was put off due now, which is the back of the quick lane. */
    void recall(RunId run) {
        Instant now = Instant.now();
        database.unsynced()
                .update(QUICK_JOB)
                .set(QUICK_JOB.EXECUTION_TIME, now)
                .set(QUICK_JOB.VERSION, QUICK_JOB.VERSION.plus(1))
                .where(names(QUICK_JOB, run), QUICK_JOB.PICKED.isFalse(), QUICK_JOB.EXECUTION_TIME.gt(now))
                .execute();
        wake();
    }

    static Condition names(QuickJob job, RunId run) {
        return job.TASK_NAME.eq(GRADE.getTaskName()).and(job.TASK_INSTANCE.eq(run.toString()));
    }

    /** Tells idle workers, on every machine, that a job has been committed. */
    public void wake() {
        wakeHere();
        if (database.engine() instanceof PostgresEngine) {
            JobNotifier.notifyWorkers(database.reads());
        }
    }

    private void wakeHere() {
        wakeHere(Lane.QUICK);
        wakeHere(Lane.SLOW);
    }

    /** Tells this process alone. Others find the job when they next look, unless it has been taken by then. */
    public void wakeHere(Lane lane) {
        Optional.ofNullable(lanes.get(lane)).ifPresent(Scheduler::triggerCheckForDueExecutions);
    }

    /** Tells whether the process is shutting down. */
    public boolean isStopping() {
        return stopping;
    }

    /** Takes no more jobs. */
    public void beginToStop() {
        stopping = true;
        lanes.values().forEach(Scheduler::pause);
    }

    /** Waits for the jobs under way. Those not begun stay queued. */
    @Override
    public void close() {
        beginToStop();
        if (notifier != null) {
            notifier.close();
        }
        lanes.values().forEach(Scheduler::stop);
    }
}
