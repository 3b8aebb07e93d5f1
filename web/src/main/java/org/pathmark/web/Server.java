package org.pathmark.web;

import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.CHORE_JOB;
import static org.pathmark.db.generated.Tables.PLATFORM;

import com.google.common.net.HostAndPort;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.router.Endpoint;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.notice.Unread;
import org.pathmark.course.people.Memberships;
import org.pathmark.course.publication.Publisher;
import org.pathmark.db.Database;
import org.pathmark.db.H2Engine;
import org.pathmark.db.JobQueue;
import org.pathmark.db.Submissions;
import org.pathmark.engine.Grader;
import org.pathmark.installation.Demo;
import org.pathmark.installation.Installation;
import org.pathmark.lms.Identity;
import org.pathmark.web.access.Guard;
import org.pathmark.web.access.Links;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.access.Sessions;
import org.pathmark.web.account.AccountRoutes;
import org.pathmark.web.account.AdminCourseRoutes;
import org.pathmark.web.account.AdminRoutes;
import org.pathmark.web.account.JoinRoutes;
import org.pathmark.web.account.LinkRoutes;
import org.pathmark.web.account.SignInRoutes;
import org.pathmark.web.api.ApiRoutes;
import org.pathmark.web.api.ListRoutes;
import org.pathmark.web.audit.AuditRoutes;
import org.pathmark.web.course.CourseRoutes;
import org.pathmark.web.course.KitRoutes;
import org.pathmark.web.course.SettingsRoutes;
import org.pathmark.web.gradebook.CaseChanges;
import org.pathmark.web.gradebook.CaseRoutes;
import org.pathmark.web.gradebook.GradebookRoutes;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.insight.InsightRoutes;
import org.pathmark.web.insight.LeaderboardRoutes;
import org.pathmark.web.lms.DownloadRoutes;
import org.pathmark.web.lms.ExportRoutes;
import org.pathmark.web.lms.StagingRoutes;
import org.pathmark.web.lti.ConnectRoutes;
import org.pathmark.web.lti.CourseLmsRoutes;
import org.pathmark.web.lti.Handshake;
import org.pathmark.web.lti.LaunchRoutes;
import org.pathmark.web.lti.Passback;
import org.pathmark.web.lti.PlatformRoutes;
import org.pathmark.web.lti.Services;
import org.pathmark.web.lti.Signer;
import org.pathmark.web.mail.ForgottenRoutes;
import org.pathmark.web.mail.Mail;
import org.pathmark.web.mail.MailRoutes;
import org.pathmark.web.mail.OwnMailRoutes;
import org.pathmark.web.mail.Smtp;
import org.pathmark.web.marking.MarkingRoutes;
import org.pathmark.web.marking.RubricRoutes;
import org.pathmark.web.marking.ShareRoutes;
import org.pathmark.web.marking.WorkFileRoutes;
import org.pathmark.web.marking.WorkRoutes;
import org.pathmark.web.marks.MarkRoutes;
import org.pathmark.web.marks.MarkTableRoutes;
import org.pathmark.web.operations.Listening;
import org.pathmark.web.operations.ServicePort;
import org.pathmark.web.operations.StatusRoutes;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Uploads;
import org.pathmark.web.policy.GroupRoutes;
import org.pathmark.web.policy.OwnGroupRoutes;
import org.pathmark.web.policy.RulesRoutes;
import org.pathmark.web.policy.StudentRoutes;
import org.pathmark.web.preview.Confirmations;
import org.pathmark.web.publish.PublishRoutes;
import org.pathmark.web.publish.RemovalRoutes;
import org.pathmark.web.report.Illustrator;
import org.pathmark.web.rerun.DeskRoutes;
import org.pathmark.web.rerun.OrderRoutes;
import org.pathmark.web.rerun.RerunRoutes;
import org.pathmark.web.review.DocumentRoutes;
import org.pathmark.web.review.RemarkRoutes;
import org.pathmark.web.review.ReviewRoutes;
import org.pathmark.web.roster.PersonRoutes;
import org.pathmark.web.roster.RosterRoutes;
import org.pathmark.web.signon.Provider;
import org.pathmark.web.signon.SignOnRoutes;
import org.pathmark.web.similar.Reviews;
import org.pathmark.web.similar.SimilarityRoutes;
import org.pathmark.web.submission.AttachmentRoutes;
import org.pathmark.web.submission.ReportRoutes;
import org.pathmark.web.submission.UploadRoutes;

/** An installation's pages and API, wired together. */
public final class Server implements AutoCloseable {
    private static final Duration DRAIN = Duration.ofSeconds(20);

    private final Installation installation;
    private final Grader grader;
    private final Database database;
    private final JobQueue queue;
    private final CourseAssignments courseAssignments;
    private final Submissions submissions;
    private final Publisher publisher;
    private final GradeInputsCache inputsCache = new GradeInputsCache();
    private final StaffChanges changes;
    private final Signer signer;
    private final Services services;
    private final Passback passback;
    private final AtomicBoolean passingBack = new AtomicBoolean();
    private final Mail mail = new Mail();
    private @Nullable Javalin app;

    public Server(Installation installation) {
        this.installation = installation;
        grader = installation.grader;
        database = installation.database;
        queue = installation.queue;
        courseAssignments = installation.courseAssignments;
        submissions = new Submissions(database, queue);
        changes = new StaffChanges(database, inputsCache);
        publisher = new Publisher(database, grader, courseAssignments, changes, installation.queue, installation.name);
        signer = new Signer(database);
        services = new Services(signer);
        passback = new Passback(database, inputsCache, services);
    }

    /** Opens the installation that a folder holds, on H2. */
    public static Server open(Path data, Map<String, String> environment, Clock clock) throws IOException {
        return new Server(new Installation(new H2Engine(data), environment, clock, Installation.WAITING_SANDBOXES));
    }

    public Demo demo() {
        return new Demo(database, grader, courseAssignments, publisher, submissions);
    }

    Database database() {
        return database;
    }

    Passback passback() {
        return passback;
    }

    /** Returns the path of a new link that makes the first administrator, unless there is one. */
    public Optional<String> setupLink() {
        return database.write(sql -> new Links(sql, database.now()).issueSetup());
    }

    /** Returns the path of a new link that sets an account's password, if there is such an account. */
    public Optional<String> resetLink(String login) {
        return database.write(sql -> sql.fetchOptional(ACCOUNT, ACCOUNT.LOGIN.eq(Identity.normalLogin(login)))
                .map(account -> new Links(sql, database.now()).issue(account, null)));
    }

    /** Starts grading and answering on loopback, and returns the address. Port 0 is any free port. */
    public String serve(int port) throws IOException {
        return serve(port, Optional.empty());
    }

    String serve(int port, Optional<Provider> signOn) throws IOException {
        ServicePort.open(HostAndPort.fromParts("127.0.0.1", 0), installation);
        installation.start(true, Installation.CORES);
        return answer(HostAndPort.fromParts("127.0.0.1", port), new ServerAddress(null), signOn);
    }

    public String answer(HostAndPort address, ServerAddress site, Optional<Provider> signOn) throws IOException {
        if (database.reads().fetchExists(PLATFORM)) {
            startPassback();
        }
        installation.closeFirst(publisher::close);
        Javalin started = Listening.start(address, config -> configure(config, site, signOn));
        app = started;
        installation.closeFirst(started::stop);
        return "http://" + HostAndPort.fromParts(address.getHost(), started.port());
    }

    /** Sends mail from now on, until the server or the result is closed. */
    public Closeable startMail(Smtp smtp) {
        Closeable sending = mail.start(installation, smtp);
        installation.closeFirst(sending);
        return sending;
    }

    private void startPassback() {
        if (passingBack.compareAndSet(false, true)) {
            installation.closeFirst(queue.repeat(installation.name, CHORE_JOB, "passback", passback));
        }
    }

    /** Returns the running application. */
    Javalin app() {
        return requireNonNull(app);
    }

    private void configure(JavalinConfig config, ServerAddress site, Optional<Provider> signOn) {
        config.jetty.modifyServer(jetty -> jetty.setStopTimeout(DRAIN.toMillis()));
        timeRequests(config, installation.meters);
        Uploads.configure(config);
        Pages pages = new Pages(config, staff -> Unread.of(database, staff).requests());
        Sessions sessions = new Sessions(database, site);
        Memberships memberships = new Memberships(database.reads());
        Gradebooks books = new Gradebooks(database.reads(), inputsCache);
        RoutesConfig routes = config.routes;
        new Guard(site, sessions, memberships).addTo(routes);
        new ApiRoutes().addTo(routes);
        Confirmations.askWith(pages, routes);
        new SignInRoutes(pages, sessions, signOn.isPresent()).addTo(routes);
        new SignOnRoutes(site, sessions, database, signOn).addTo(routes);
        new PlatformRoutes(pages, site, database, signer, this::startPassback).addTo(routes);
        new LaunchRoutes(pages, site, sessions, database, signer, new Handshake(database.reads(), signer))
                .addTo(routes);
        new ConnectRoutes(pages, site, database, memberships, signer).addTo(routes);
        new CourseLmsRoutes(pages, database, services, passback, changes).addTo(routes);
        new SimilarityRoutes(pages, database, courseAssignments, new Reviews(database, grader, books)).addTo(routes);
        new ListRoutes(database, memberships, courseAssignments, books).addTo(routes);
        new LinkRoutes(pages, sessions, database).addTo(routes);
        new JoinRoutes(pages, sessions, database).addTo(routes);
        new AccountRoutes(pages, sessions, database, signOn.isPresent(), mail).addTo(routes);
        new OwnMailRoutes(pages, sessions, database, mail).addTo(routes);
        new ForgottenRoutes(pages, sessions, database, mail).addTo(routes);
        new MailRoutes(pages, database, mail).addTo(routes);
        new AdminRoutes(pages, site, database).addTo(routes);
        new AdminCourseRoutes(pages, site, database).addTo(routes);
        new RemovalRoutes(database, courseAssignments, changes).addTo(routes);
        new CourseRoutes(pages, database, memberships, courseAssignments, installation::anticipate).addTo(routes);
        new SettingsRoutes(pages, site, database, changes).addTo(routes);
        new KitRoutes(site, courseAssignments, grader.sandboxes()).addTo(routes);
        new RosterRoutes(pages, site, database, changes, mail).addTo(routes);
        new PersonRoutes(pages, site, database, changes, mail).addTo(routes);
        new PublishRoutes(pages, courseAssignments, publisher, grader.catalog()).addTo(routes);
        new RulesRoutes(pages, database, courseAssignments, changes).addTo(routes);
        new GroupRoutes(pages, database, courseAssignments, changes).addTo(routes);
        new OwnGroupRoutes(pages, database, courseAssignments).addTo(routes);
        new StudentRoutes(pages, database, courseAssignments, changes).addTo(routes);
        new UploadRoutes(database, courseAssignments, submissions, installation.completions).addTo(routes);
        new AttachmentRoutes(database, courseAssignments).addTo(routes);
        new DocumentRoutes(database).addTo(routes);
        new ReportRoutes(
                        pages,
                        database,
                        courseAssignments,
                        new Illustrator(grader.renderers()),
                        installation.completions,
                        (courseAssignment, upload) -> Optional.of(
                                        CaseChanges.of(books, courseAssignments, courseAssignment, List.of(upload)))
                                .filter(cases -> cases.uploads() > 0)
                                .map(CaseChanges::text))
                .addTo(routes);
        new InsightRoutes(pages, database, courseAssignments, books).addTo(routes);
        new LeaderboardRoutes(pages, database, courseAssignments).addTo(routes);
        new ReviewRoutes(pages, database).addTo(routes);
        new RemarkRoutes(database).addTo(routes);
        new MarkRoutes(database, courseAssignments, books, changes).addTo(routes);
        new MarkTableRoutes(courseAssignments, books, changes).addTo(routes);
        new MarkingRoutes(pages, database, courseAssignments, inputsCache).addTo(routes);
        new WorkRoutes(pages, database, courseAssignments, inputsCache).addTo(routes);
        new WorkFileRoutes(pages, database, courseAssignments).addTo(routes);
        new RubricRoutes(database, courseAssignments, changes).addTo(routes);
        new ShareRoutes(database, courseAssignments, inputsCache).addTo(routes);
        new GradebookRoutes(pages, database, books).addTo(routes);
        new CaseRoutes(pages, database, courseAssignments, books).addTo(routes);
        new ExportRoutes(pages, database, courseAssignments, inputsCache).addTo(routes);
        new DownloadRoutes(database, courseAssignments, submissions).addTo(routes);
        new StagingRoutes(pages, database, changes).addTo(routes);
        new DeskRoutes(pages, database, courseAssignments, books).addTo(routes);
        new OrderRoutes(database, courseAssignments, queue).addTo(routes);
        new RerunRoutes(pages, database, changes).addTo(routes);
        new StatusRoutes(pages, database).addTo(routes);
        new AuditRoutes(pages, database.reads()).addTo(routes);
    }

    /** Times requests by their route, which holds no id or secret as a path might. */
    private static void timeRequests(JavalinConfig config, MeterRegistry meters) {
        config.requestLogger.http((context, millis) -> {
            Endpoint route = context.endpoints().lastHttpEndpoint();
            meters.timer(
                            "pathmark.requests",
                            "route",
                            route == null ? "other" : route.method + " " + route.path,
                            "status",
                            context.statusCode() / 100 + "xx")
                    .record(Duration.ofNanos((long) (millis * 1e6)));
        });
    }

    @Override
    public void close() throws IOException {
        installation.close();
    }
}
