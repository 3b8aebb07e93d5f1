package org.pathmark.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.WrittenParts;
import org.pathmark.engine.Grader;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.sandbox.AnotherUser;
import org.pathmark.sandbox.Bubblewrap;
import org.pathmark.sandbox.SandboxException;
import tools.jackson.databind.ObjectMapper;

/** Grades the one submission in a Gradescope container, and writes {@code results.json}. */
public final class GradescopeRun {
    private GradescopeRun() {}

    /** Takes the folder that holds {@code source}, {@code submission} and {@code results}. */
    public static void main(String[] arguments) throws IOException, Rejection {
        Path root = Path.of(arguments[0]);
        Path source = root.resolve("source");
        AssignmentPackage assignmentPackage = AssignmentPackage.of(Bundle.read(source.resolve(GradescopeZip.BUNDLE)));
        try (Grader grader = confined(source.resolve(GradescopeZip.KEYS))) {
            KeyedAssignment published = grader.keys()
                    .publish(assignmentPackage, Long.parseLong(Files.readString(source.resolve(GradescopeZip.SECRET))));
            Upload upload = new Upload.OnDisk(root.resolve("submission"));
            Report report = grader.grade(published, upload, Selection.all());
            if (report.status() == Status.ERROR) {
                // With no results, Gradescope says that the autograder failed, and records no zero.
                throw new IOException(report.message());
            }
            List<String> remarks = new WrittenParts(assignmentPackage.settings()).remarksOn(upload);
            new ObjectMapper()
                    .writeValue(
                            Files.createDirectories(root.resolve("results"))
                                    .resolve("results.json")
                                    .toFile(),
                            GradescopeResults.of(
                                    report, assignmentPackage.settings().feedback(), remarks));
        }
    }

    private static Grader confined(Path keys) throws IOException {
        try {
            Grader grader = new Grader(new Bubblewrap(System.getenv()), keys, 0);
            grader.requireSandbox();
            return grader;
        } catch (SandboxException e) {
            System.err.println("bubblewrap cannot start here, so the submission runs as a user of its own.");
            return new Grader(new AnotherUser(System.getenv()), keys, 0);
        }
    }
}
