package org.pathmark.web.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.Words;
import org.pathmark.wire.Entry;

/**
 * The sources in an upload, as far as a page can show them.
 *
 * @param note what is left out, or empty
 */
public record Listing(SortedMap<String, List<String>> files, String note) {
    private static final int MOST_LINES = 10_000;
    private static final int MOST_BYTES = 1 << 20;
    private static final int CONTEXT_LINES = 3;

    public static Listing of(Upload upload) throws IOException {
        List<Entry> sources;
        try {
            sources = Intake.sources(upload);
        } catch (Rejection unreadable) {
            return new Listing(new TreeMap<>(), unreadable.reason());
        }
        SortedMap<String, List<String>> files = new TreeMap<>();
        int lines = 0;
        int bytes = 0;
        for (Entry source : sources.stream()
                .sorted(comparing(file -> file.content().length))
                .toList()) {
            bytes += source.content().length;
            List<String> text = bytes > MOST_BYTES
                    ? List.of()
                    : new String(source.content(), UTF_8).lines().toList();
            lines += text.size();
            if (bytes > MOST_BYTES || lines > MOST_LINES) {
                return new Listing(
                        files,
                        "The largest files are left out, past " + Words.count(MOST_LINES, "line")
                                + " or 1 MiB. Download the upload to read them.");
            }
            files.put(source.path(), text);
        }
        return new Listing(files, files.isEmpty() ? "This upload has no source files." : "");
    }

    /** Returns the changes since an earlier upload, as a unified diff for each file. Files are paired by their own names. */
    Map<String, List<String>> changesSince(Listing older) {
        Map<String, List<String>> before = older.byName();
        Map<String, List<String>> after = byName();
        Map<String, List<String>> changes = new TreeMap<>();
        for (String name : Sets.union(before.keySet(), after.keySet())) {
            List<String> old = before.getOrDefault(name, List.of());
            List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                    name,
                    name,
                    old,
                    DiffUtils.diff(old, after.getOrDefault(name, List.of()), new MyersDiffWithLinearSpace<>()),
                    CONTEXT_LINES);
            if (!diff.isEmpty()) {
                changes.put(name, diff.subList(2, diff.size()));
            }
        }
        return changes;
    }

    private Map<String, List<String>> byName() {
        Map<String, List<String>> named = new HashMap<>();
        files.forEach((path, text) -> {
            String name =
                    path.substring(path.lastIndexOf('/') + 1).replaceFirst("( ?\\(\\d+\\)|-\\d+)(?=\\.java$)", "");
            named.put(named.containsKey(name) ? path : name, text);
        });
        return named;
    }
}
