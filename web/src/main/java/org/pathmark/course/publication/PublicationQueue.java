package org.pathmark.course.publication;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.PublicationLog;
import org.pathmark.intake.Rejection;
import org.pathmark.sandbox.Sandboxes;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs publications one at a time on a thread of its own, and records their steps and failures. */
final class PublicationQueue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PublicationQueue.class);
    private static final int MOST_WAITING = 10;

    /** One publication, which records its own success. Closing it lets go of any files that wait on disk. */
    @FunctionalInterface
    interface Task extends Closeable {
        void run(String id, Consumer<String> steps) throws Rejection, IOException;

        @Override
        default void close() throws IOException {}
    }

    private final Database database;
    private final PublicationLog log;
    private final String node;
    private final Semaphore places = new Semaphore(MOST_WAITING);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Sandboxes.daemons("publisher"));

    PublicationQueue(Database database, String node) {
        this.database = database;
        this.node = node;
        log = new PublicationLog(database);
    }

    /** Queues a job, unless there has been one with this id. */
    Publication begin(Membership instructor, String id, String subject, Task task) throws IOException {
        boolean placed = places.tryAcquire();
        boolean begun = false;
        try {
            if (!placed) {
                throw new RefusedException(
                        Reason.TOO_MANY,
                        MOST_WAITING + " assignments are waiting to be validated. Try again when one is done.");
            }

            begun = log.begin(id, instructor.course(), node, instructor.viewer().id(), subject);
            if (begun) {
                thread.execute(() -> run(id, instructor.course(), task));
            }
            return Publication.find(database.reads(), instructor, id).orElseThrow();
        } finally {
            if (!begun) {
                places.release(placed ? 1 : 0);
                task.close();
            }
        }
    }

    /** Runs a job on the caller's thread, which also gets its failures. */
    void runHere(Membership instructor, String id, String subject, Task task) throws Rejection, IOException {
        try (task) {
            log.begin(id, instructor.course(), node, instructor.viewer().id(), subject);
            task.run(id, step -> log.reach(id, step));
        }
    }

    private void run(String id, String course, Task task) {
        try (task) {
            task.run(id, step -> log.reach(id, step));
        } catch (Rejection rejection) {
            log.fail(id, rejection.reason());
        } catch (RefusedException refusal) {
            log.fail(id, String.valueOf(refusal.getMessage()));
        } catch (IOException | RuntimeException fault) {
            LOG.error("Could not publish to {}", course, fault);
            log.fail(id, "The server failed, and has logged why.");
        } finally {
            places.release();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
