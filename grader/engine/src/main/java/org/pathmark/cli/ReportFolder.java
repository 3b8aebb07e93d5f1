package org.pathmark.cli;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import org.pathmark.report.Report;

/** The folder that {@code grade --html} writes to. */
final class ReportFolder {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final BiFunction<String, Report, String> writer;
    private final Set<String> taken = new HashSet<>();

    ReportFolder(Path folder, BiFunction<String, Report, String> writer) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.writer = writer;
    }

    /** Writes a report under the end of its submission's path, with a number if another has that name. */
    Path write(String submission, Report report) throws IOException {
        String plain = CharMatcher.is('-')
                .trimFrom(submission
                        .replaceFirst("(?i)\\.(jar|zip|java|class)$", "")
                        .replaceAll("[^A-Za-z0-9_]+", "-"));
        String stem = plain.isEmpty() ? "report" : plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy;
        }
        return Files.writeString(folder.resolve(name + ".html"), writer.apply(submission, report));
    }
}
