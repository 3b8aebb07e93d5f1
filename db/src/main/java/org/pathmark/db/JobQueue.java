package org.pathmark.db;

import static org.pathmark.db.generated.Tables.SCHEDULED_TASKS;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Priority;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.jooq.DSLContext;
import org.jooq.tools.jdbc.SingleConnectionDataSource;
import org.jspecify.annotations.Nullable;

/** The queue of runs, on db-scheduler. A job is a run's id and carries no data. Uploads come before reruns. */
public final class JobQueue implements AutoCloseable {
    private static final TaskDescriptor<Void> GRADE = TaskDescriptor.of("grade");
    private static final JdbcCustomization DIALECT = new DefaultJdbcCustomization(false);
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 5;
    private static final Duration RETRY = Duration.ofSeconds(5);
    private static final Duration DRAIN = Duration.ofMinutes(2);

    /** Which jobs are taken first. */
    enum Urgency {
        UPLOAD(Priority.HIGH),
        /** Of one submission, which someone is waiting for. */
        RERUN(Priority.MEDIUM),
        BATCH(Priority.LOW);

        private final int priority;

        Urgency(int priority) {
            this.priority = priority;
        }
    }

    private final Database database;
    private volatile @Nullable Scheduler workers;

    public JobQueue(Database database) {
        this.database = database;
    }

    /** Starts taking jobs. One that throws is tried again, and so is one whose worker died. */
    public void start(int threads, Consumer<RunId> work) {
        Scheduler scheduler = Scheduler.create(
                        database.dataSource(),
                        Tasks.oneTime(GRADE)
                                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY))
                                .execute((job, context) -> work.accept(RunId.parse(job.getId()))))
                .threads(threads)
                .enablePriority()
                .jdbcCustomization(DIALECT)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(DRAIN)
                .build();
        workers = scheduler;
        scheduler.start();
    }

    /** Adds jobs as part of the caller's transaction. */
    void add(DSLContext transaction, List<RunId> runs, Urgency urgency) {
        transaction.connection(connection -> SchedulerClient.Builder.create(new SingleConnectionDataSource(connection))
                .jdbcCustomization(DIALECT)
                .enablePriority()
                .build()
                .scheduleBatch(
                        runs.stream()
                                .<TaskInstance<?>>map(run -> GRADE.instance(run.toString())
                                        .priority(urgency.priority)
                                        .build())
                                .toList(),
                        Instant.now()));
    }

    /** Returns how many jobs that nobody has taken come before one. */
    public static int ahead(DSLContext sql, RunId run) {
        var own = SCHEDULED_TASKS.as("own");
        var other = SCHEDULED_TASKS;
        return sql.fetchCount(
                own.join(other)
                        .on(other.PRIORITY
                                .gt(own.PRIORITY)
                                .or(other.PRIORITY.eq(own.PRIORITY).and(other.EXECUTION_TIME.lt(own.EXECUTION_TIME)))),
                own.TASK_NAME.eq(GRADE.getTaskName()),
                own.TASK_INSTANCE.eq(run.toString()),
                other.PRIORITY.ge(own.PRIORITY),
                other.PICKED.isFalse());
    }

    /** Tells idle workers that a job has been committed. */
    public void wake() {
        Scheduler scheduler = workers;
        if (scheduler != null) {
            scheduler.triggerCheckForDueExecutions();
        }
    }

    /** Waits for the jobs under way. Those not begun stay queued. */
    @Override
    public void close() {
        Scheduler scheduler = workers;
        if (scheduler != null) {
            scheduler.stop();
        }
    }
}
