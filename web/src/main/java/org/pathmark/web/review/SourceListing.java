package org.pathmark.web.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.google.common.base.Utf8;
import com.google.common.collect.Sets;
import com.google.common.math.LongMath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.SourceFiles;
import org.pathmark.intake.Upload;
import org.pathmark.report.Words;
import org.pathmark.wire.Entry;

/**
 * The sources in an upload, as far as a page can show them.
 *
 * @param note what is left out, or empty
 */
public record SourceListing(SortedMap<String, List<String>> files, String note) {
    private static final int MOST_LINES = 10_000;
    private static final int MOST_FILES = 500;
    private static final int MOST_BYTES = 1 << 20;
    private static final int CONTEXT_LINES = 3;

    /** What reading two uploads' sources and making a page of them takes, beside the uploads themselves. */
    private static final long WORK_BYTES = 12 << 20;

    /** Returns the share of the memory budget in which files of so many bytes can be listed, one after another. */
    public static long weight(long largestFile) {
        return LongMath.saturatedAdd(WORK_BYTES, largestFile);
    }

    public static SourceListing of(Upload upload) throws IOException {
        SourceFiles sources;
        try {
            sources = SourceFiles.of(upload);
        } catch (Rejection unreadable) {
            return new SourceListing(new TreeMap<>(), unreadable.reason());
        }
        SortedMap<String, List<String>> files = new TreeMap<>();
        List<String> garbled = new ArrayList<>();
        long lines = 0;
        long anchors = 0;
        int bytes = 0;
        for (Entry source : sources.files().stream()
                .sorted(comparingInt(file -> file.content().length))
                .toList()) {
            String text = new String(source.content(), UTF_8);
            bytes += source.content().length;
            long own = text.lines().count();
            lines += own;
            // Each line's anchor repeats the name of its file.
            anchors += own * (source.path().length() - source.path().lastIndexOf('/'));
            if (Math.max(bytes, anchors) > MOST_BYTES || lines > MOST_LINES || files.size() == MOST_FILES) {
                break;
            }
            files.put(source.path(), text.lines().toList());
            if (!Utf8.isWellFormed(source.content())) {
                garbled.add(source.path());
            }
        }
        return new SourceListing(files, note(files.size(), sources, garbled));
    }

    private static String note(int shown, SourceFiles sources, List<String> garbled) {
        List<String> sentences = new ArrayList<>();
        if (!sources.complete() || shown < sources.files().size()) {
            sentences.add("The largest files are left out, past " + Words.count(MOST_LINES, "line") + ", "
                    + Words.count(MOST_FILES, "file") + " or 1 MiB. Download the upload to read them.");
        } else if (shown == 0) {
            sentences.add("This upload has no source files.");
        }
        garbled.forEach(path -> sentences.add(path + " is not saved as UTF-8, so some characters show as \uFFFD."));
        return String.join(" ", sentences);
    }

    /** Returns the changes since an earlier upload, as a unified diff for each file. Files are paired by their own names. */
    Map<String, List<String>> changesSince(SourceListing older) {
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
                changes.put(name, removalsFirst(diff.subList(2, diff.size())));
            }
        }
        return changes;
    }

    /** The algorithm may give the lines of one change in any order. */
    private static List<String> removalsFirst(List<String> diff) {
        List<String> ordered = new ArrayList<>();
        List<String> added = new ArrayList<>();
        for (String line : diff) {
            if (!line.startsWith("+") && !line.startsWith("-")) {
                ordered.addAll(added);
                added.clear();
            }
            (line.startsWith("+") ? added : ordered).add(line);
        }
        ordered.addAll(added);
        return ordered;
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
