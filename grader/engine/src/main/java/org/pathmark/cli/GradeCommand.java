package org.pathmark.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.WrittenParts;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.key.Case;
import org.pathmark.lms.Download;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pathmark grade}. */
@Command(
        name = "grade",
        description = "Grade each PATH as one submission, with no server.",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Every submission was graded, whatever the scores",
            "1:One was rejected",
            "2:Wrong usage",
            "3:A fault of the grader"
        })
public final class GradeCommand implements Callable<Integer> {

    @Mixin
    private ChangedSettings settings = new ChangedSettings();

    @Spec
    private CommandSpec spec;

    @Option(names = "--assignment", required = true, paramLabel = "ID_OR_PATH", description = LocalGrader.ASSIGNMENT)
    private String assignment;

    @Option(names = "--json", description = "Print one JSON report on each line.")
    private boolean json;

    @Option(names = "--html", paramLabel = "DIR", description = "Also write each report here, as a page with pictures.")
    private @Nullable Path html;

    @Option(
            names = "--case",
            paramLabel = "GLOB",
            description = "Run only the cases whose id matches. * stands for any text.")
    private List<String> globs = List.of("*");

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A jar, zip, .java file or folder; or, alone, a Canvas or Moodle download.")
    private List<String> paths;

    @CommandLine.Mixin
    private ClassBatch batch;

    private final Map<String, String> environment;

    private final BiFunction<Grader, KeyedAssignment, BiFunction<String, Report, String>> pages;

    /** Takes what makes the writer of an assignment's pages, which turns a submission's name and report into HTML. */
    public GradeCommand(
            Map<String, String> environment,
            BiFunction<Grader, KeyedAssignment, BiFunction<String, Report, String>> pages) {
        this.pages = pages;
        this.environment = environment;
    }

    @Override
    public Integer call() throws IOException, Rejection {
        for (String path : paths) {
            if (!Files.isReadable(Path.of(path))) {
                throw new ParameterException(spec.commandLine(), "There is no readable file or folder " + path);
            }
        }
        ProgressLine progress = new ProgressLine(spec.commandLine().getErr());
        try (Grader grader = LocalGrader.grader(environment)) {
            progress.say("Getting the answer key. The first time, it is built.");
            AssignmentPackage assignmentPackage = settings.in(LocalGrader.find(assignment, grader, spec));
            grader.expect(assignmentPackage);
            KeyedAssignment published = grader.keys().publish(assignmentPackage, LocalGrader.SECRET);
            Selection selection = selection(published);
            ClassBatch.BatchGrader batchGrader =
                    submissions -> gradeAll(grader, published, selection, submissions, progress);
            Optional<Download> whole = batch.open(paths, spec);
            if (whole.isEmpty()) {
                return exitCode(batchGrader.grade(paths.stream()
                        .map(path -> new ClassBatch.NamedUpload(path, () -> new Upload.OnDisk(Path.of(path))))
                        .toList()));
            }
            try (Download download = whole.get()) {
                return exitCode(batch.grade(download, published, batchGrader, spec));
            }
        } finally {
            progress.erase();
        }
    }

    private static int exitCode(List<Report> reports) {
        return reports.stream()
                .mapToInt(report -> switch (report.status()) {
                    case GRADED -> ExitCode.OK;
                    case REJECTED -> ExitCode.REJECTED;
                    default -> ExitCode.FAULT;
                })
                .max()
                .orElse(ExitCode.REJECTED);
    }

    /** Prints each report in its turn, and returns them without their cases. */
    private List<Report> gradeAll(
            Grader grader,
            KeyedAssignment published,
            Selection selection,
            List<ClassBatch.NamedUpload> submissions,
            ProgressLine progress)
            throws IOException {
        ReportFolder folder = html == null ? null : new ReportFolder(html, pages.apply(grader, published));
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            Queue<CompletableFuture<Graded>> pending = new ArrayDeque<>();
            for (ClassBatch.NamedUpload named : submissions) {
                pending.add(CompletableFuture.supplyAsync(() -> grade(grader, published, selection, named), workers));
            }
            List<Report> totals = new ArrayList<>();
            for (ClassBatch.NamedUpload named : submissions) {
                progress.say("Grading " + (totals.size() + 1) + " of " + submissions.size());
                Graded graded = pending.remove().join();
                Report report = graded.report();
                progress.erase();
                spec.commandLine().getOut().println(json ? graded.json(named.name()) : graded.text(named.name()));
                if (folder != null) {
                    spec.commandLine().getErr().println("Wrote " + folder.write(named.name(), report));
                }
                totals.add(new Report(
                        report.status(), report.score(), report.maxScore(), "", report.version(), List.of(), null));
            }
            new WrittenParts(published.assignmentPackage().settings())
                    .leftOut()
                    .ifPresent(
                            (json
                                            ? spec.commandLine().getErr()
                                            : spec.commandLine().getOut())::println);
            return totals;
        } finally {
            workers.shutdownNow();
        }
    }

    private record Graded(Report report, WrittenParts.Lacking lacking) {
        String json(String name) {
            return ReportJson.write(name, report, lacking.missing(), lacking.notes());
        }

        String text(String name) {
            return TextReport.of(name, report) + TextReport.lines(lacking.lines());
        }
    }

    private static Graded grade(
            Grader grader, KeyedAssignment published, Selection selection, ClassBatch.NamedUpload named) {
        try {
            Upload upload = named.reader().read();
            return new Graded(
                    grader.grade(published, upload, selection),
                    new WrittenParts(published.assignmentPackage().settings()).lackingIn(upload));
        } catch (Rejection unread) {
            return new Graded(
                    Report.ungraded(Status.REJECTED, published.maxScore(), unread.reason()),
                    WrittenParts.Lacking.NOTHING);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A glob also selects everything below the id that it matches, so that "aStar" selects all of that method. */
    private Selection selection(KeyedAssignment published) {
        String regex = globs.stream()
                .map(glob -> Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"))
                .collect(joining("|", "(", ")(/.*)?"));
        Selection selection = Selection.matching(Pattern.compile(regex).asMatchPredicate());
        if (published.key().cases().stream().map(Case::id).noneMatch(selection.ids())) {
            throw new ParameterException(
                    spec.commandLine(),
                    "No case matches " + String.join(" or ", globs) + ". Ids look like "
                            + published.key().cases().get(0).id());
        }
        return selection;
    }
}
