package org.pathmark.web.submission;

import static org.pathmark.db.generated.Tables.RUN;

import com.google.common.base.Stopwatch;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.jooq.DSLContext;
import org.pathmark.db.RunId;
import org.pathmark.db.Runs;

/** Lets a request wait for a first grading, and go on the moment that it is recorded. */
public final class Finishes {
    /** Each holds one of the server's threads. Any more are answered at once, and ask again. */
    private static final int MOST_WAITING = 64;

    /** A grading on another machine is seen only by looking. */
    private static final Duration GLANCE = Duration.ofMillis(250);

    private final DSLContext sql;
    private final Semaphore room = new Semaphore(MOST_WAITING);
    private final Multimap<Long, Semaphore> waiting = Multimaps.synchronizedMultimap(HashMultimap.create());

    public Finishes(DSLContext sql) {
        this.sql = sql;
    }

    public void announce(long submission) {
        waiting.removeAll(submission).forEach(Semaphore::release);
    }

    /** Returns when the submission has a report, or the time is up. */
    void await(long submission, Duration most) {
        if (!room.tryAcquire()) {
            return;
        }
        Semaphore bell = new Semaphore(0);
        waiting.put(submission, bell);
        try {
            Stopwatch waited = Stopwatch.createStarted();
            boolean rung = false;
            while (!rung
                    && waited.elapsed().compareTo(most) < 0
                    && sql.fetchExists(RUN, new RunId(submission, 0).row(), Runs.PENDING)) {
                rung = Uninterruptibles.tryAcquireUninterruptibly(bell, GLANCE);
            }
        } finally {
            waiting.remove(submission, bell);
            room.release();
        }
    }
}
