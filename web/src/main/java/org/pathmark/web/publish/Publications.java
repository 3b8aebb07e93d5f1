package org.pathmark.web.publish;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import org.pathmark.catalog.Coursework;
import org.pathmark.catalog.Published;
import org.pathmark.db.Editions;
import org.pathmark.db.Rules;
import org.pathmark.engine.Grader;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.publishing.Validation;
import org.pathmark.sandbox.Sandboxes;
import org.pathmark.web.access.Membership;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Validates assignments one at a time, and publishes those that pass. Nothing is stored until then. */
public final class Publications implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Publications.class);

    /** Each that waits holds its upload in memory. */
    private static final int MOST_WAITING = 10;

    /** Reads the assignment to publish, which may mean compiling it. */
    @FunctionalInterface
    interface Source {
        Coursework read(Intake intake) throws Rejection, IOException;
    }

    private final Grader grader;
    private final Offerings offerings;
    private final Editions editions;
    private final Semaphore places = new Semaphore(MOST_WAITING);
    private final ExecutorService validator = Executors.newSingleThreadExecutor(Sandboxes.daemons("validator"));
    private final Cache<String, Publication> states = CacheBuilder.newBuilder()
            .expireAfterWrite(Duration.ofDays(1))
            .maximumSize(1000)
            .build();

    public Publications(Grader grader, Offerings offerings, Editions editions) {
        this.grader = grader;
        this.offerings = offerings;
        this.editions = editions;
    }

    Publication begin(Membership instructor, Source source, Rules rules) {
        if (!places.tryAcquire()) {
            throw new HttpResponseException(
                    HttpStatus.TOO_MANY_REQUESTS.getCode(),
                    MOST_WAITING + " assignments are waiting to be validated. Try again when one is done.");
        }
        Publication begun = Publication.begun(instructor.course());
        states.put(begun.id(), begun);
        validator.execute(() -> run(begun.id(), instructor, source, rules));
        return begun;
    }

    Optional<Publication> find(Membership instructor, String id) {
        return Optional.ofNullable(states.getIfPresent(id))
                .filter(state -> state.course().equals(instructor.course()));
    }

    private void run(String id, Membership instructor, Source source, Rules rules) {
        try {
            update(id, state -> state.at("Reading the assignment"));
            Coursework coursework = source.read(grader.intake());
            requireSameInterface(instructor.course(), coursework);
            Published published = new Validation(grader, step -> update(id, state -> state.at(step)))
                    .run(coursework, offerings.secret(instructor.course()));
            int edition = editions.publish(
                    Offerings.draft(
                            instructor.course(), published, instructor.viewer().id()),
                    rules);
            update(id, state -> state.published(coursework.id(), edition));
        } catch (Rejection rejection) {
            update(id, state -> state.failed(rejection.reason()));
        } catch (IOException | RuntimeException fault) {
            LOG.error("Could not publish to {}", instructor.course(), fault);
            update(id, state -> state.failed("The server failed, and has logged why."));
        } finally {
            places.release();
        }
    }

    private void requireSameInterface(String course, Coursework coursework) throws IOException, Rejection {
        Optional<Offering> current = offerings.find(course, coursework.id());
        if (current.isPresent()
                && !offerings.published(current.get()).coursework().contract().equals(coursework.contract())) {
            throw new Rejection("This course already has an assignment " + coursework.id()
                    + ", with another interface. Give this one an id of its own.");
        }
    }

    private void update(String id, UnaryOperator<Publication> change) {
        states.asMap().computeIfPresent(id, (same, state) -> change.apply(state));
    }

    @Override
    public void close() {
        validator.shutdownNow();
    }
}
