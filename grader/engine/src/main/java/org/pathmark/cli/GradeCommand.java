package org.pathmark.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.pathmark.catalog.Published;
import org.pathmark.engine.Grader;
import org.pathmark.engine.ReportJson;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.Report;
import picocli.CommandLine.Command;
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

    @Spec
    private CommandSpec spec;

    @Option(names = "--assignment", required = true, paramLabel = "ID_OR_PATH", description = Workbench.ASSIGNMENT)
    private String assignment;

    @Option(names = "--json", description = "Print one JSON report on each line.")
    private boolean json;

    @Option(
            names = "--case",
            paramLabel = "GLOB",
            description = "Run only the cases whose id matches. * stands for any text.")
    private List<String> globs = List.of("*");

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A jar, zip, .java file or folder.")
    private List<String> paths;

    private final Map<String, String> environment;

    public GradeCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public Integer call() throws IOException, Rejection {
        for (String path : paths) {
            if (!Files.isReadable(Path.of(path))) {
                throw new ParameterException(spec.commandLine(), "There is no readable file or folder " + path);
            }
        }
        try (Grader grader = Workbench.grader(environment)) {
            Published published = grader.keys().publish(Workbench.find(assignment, grader, spec), Workbench.SECRET);
            grader.anticipate(published);
            return gradeAll(grader, published, selection(published));
        }
    }

    private int gradeAll(Grader grader, Published published, Selection selection) {
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            Queue<CompletableFuture<Report>> reports = new ArrayDeque<>();
            for (String path : paths) {
                reports.add(CompletableFuture.supplyAsync(
                        () -> grader.grade(published, new Upload.OnDisk(Path.of(path)), selection), workers));
            }
            int exitCode = ExitCode.OK;
            for (String path : paths) {
                Report report = reports.remove().join();
                spec.commandLine()
                        .getOut()
                        .println(json ? ReportJson.write(path, report) : TextReport.of(path, report));
                exitCode = Math.max(
                        exitCode,
                        switch (report.status()) {
                            case GRADED -> ExitCode.OK;
                            case REJECTED -> ExitCode.REJECTED;
                            default -> ExitCode.FAULT;
                        });
            }
            return exitCode;
        } finally {
            workers.shutdownNow();
        }
    }

    /** A glob also selects everything below the id that it matches, so that "aStar" selects all of that method. */
    private Selection selection(Published published) {
        String regex = globs.stream()
                .map(glob -> Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"))
                .collect(joining("|", "(", ")(/.*)?"));
        Selection selection = Selection.matching(Pattern.compile(regex).asMatchPredicate());
        if (selection.checks(published.key()).isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "No case matches " + String.join(" or ", globs) + ". Ids look like "
                            + published.key().cases().get(0).id());
        }
        return selection;
    }
}
