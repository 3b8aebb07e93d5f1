package org.pathmark.web;

import com.google.common.io.Closer;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import org.pathmark.db.Database;
import org.pathmark.db.Editions;
import org.pathmark.db.JobQueue;
import org.pathmark.db.Submissions;
import org.pathmark.engine.Grader;
import org.pathmark.sandbox.Bubblewrap;
import org.pathmark.web.access.Guard;
import org.pathmark.web.access.Memberships;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.course.CourseRoutes;
import org.pathmark.web.course.DownloadRoutes;
import org.pathmark.web.demo.Demo;
import org.pathmark.web.gradebook.GradebookRoutes;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;
import org.pathmark.web.publish.Publications;
import org.pathmark.web.publish.PublishRoutes;
import org.pathmark.web.signin.SignInRoutes;
import org.pathmark.web.submission.Attempts;
import org.pathmark.web.submission.SubmissionRoutes;
import org.pathmark.web.submission.Uploads;
import org.pathmark.web.submission.Worker;

/** One installation: its database, its grader, its workers and its routes, wired together. */
public final class Server implements AutoCloseable {
    private static final int WORKERS = Runtime.getRuntime().availableProcessors();

    /** Each waiting sandbox holds about 100 MiB. */
    private static final int MOST_SPARES = 8;

    private final Closer closer = Closer.create();
    private final Clock clock;
    private final Grader grader;
    private final Database database;
    private final JobQueue queue;
    private final Submissions submissions;
    private final Offerings offerings;
    private final Editions editions;
    private final Publications publications;

    private Server(Path data, Map<String, String> environment, Clock clock) throws IOException {
        this.clock = clock;
        grader = new Grader(new Bubblewrap(environment), data.resolve("keys"), Math.min(WORKERS, MOST_SPARES));
        closer.register(grader::close);
        grader.requireSandbox();
        Files.createDirectories(data);
        database = Database.open(data);
        closer.register(database::close);
        queue = new JobQueue(database);
        closer.register(queue::close);
        submissions = new Submissions(database, queue, clock);
        offerings = new Offerings(database.reads(), grader.keys());
        editions = new Editions(database, clock);
        publications = new Publications(grader, offerings, editions);
        closer.register(publications::close);
    }

    /** Opens the installation in a folder. It refuses if no sandbox will start: uploads never run outside one. */
    public static Server open(Path data, Map<String, String> environment, Clock clock) throws IOException {
        return new Server(data, environment, clock);
    }

    public Demo demo() {
        return new Demo(database, grader, offerings, editions, submissions);
    }

    /** Starts grading and answering on loopback, and returns the address. Port 0 is any free port. */
    public String serve(int port) throws IOException {
        queue.start(WORKERS, new Worker(database.reads(), submissions, offerings, grader));
        Javalin app = Javalin.create(this::configure);
        closer.register(app::stop);
        try {
            return "http://127.0.0.1:" + app.start("127.0.0.1", port).port();
        } catch (JavalinBindException e) {
            throw new IOException(
                    "Port " + port + " is taken. Choose another with --port, or use 0 for any free one.", e);
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.jetty.multipartConfig.maxTotalRequestSize(Uploads.MOST_REQUEST_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxInMemoryFileSize(1, SizeUnit.MB);
        Pages pages = new Pages(config);
        Sessions sessions = new Sessions(database, clock);
        Memberships memberships = new Memberships(database.reads());
        Attempts attempts = new Attempts(database.reads());
        new Guard(sessions).addTo(config.routes);
        new SignInRoutes(pages, sessions).addTo(config.routes);
        new CourseRoutes(pages, memberships, offerings, attempts).addTo(config.routes);
        new DownloadRoutes(memberships, offerings).addTo(config.routes);
        new SubmissionRoutes(pages, memberships, offerings, attempts, submissions).addTo(config.routes);
        new PublishRoutes(pages, memberships, offerings, publications, grader.catalog()).addTo(config.routes);
        new GradebookRoutes(pages, memberships, offerings, database.reads()).addTo(config.routes);
    }

    /** Stops answering, lets the gradings under way finish, and closes the database. */
    @Override
    public void close() throws IOException {
        closer.close();
    }
}
