package org.pathmark.intake;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.intake.Candidates.Likeness;
import org.pathmark.intake.UploadContents.Listed;
import org.pathmark.submit.FileNames;

/**
 * What an upload holds of the files that its assignment asks for.
 *
 * @param alone whether it was sent for them: it has something for one of them, and nothing but documents
 */
public record NamedFiles(List<Found> found, List<Problem> problems, boolean alone) {
    public static final NamedFiles NONE = new NamedFiles(List.of(), List.of(), false);

    private static final int LONGEST_NAME = 200;
    private static final int MOST_NAMED = 3;

    /**
     * A file that can be taken. It can be read until its {@link UploadContents} are closed.
     *
     * @param guessed whether nothing but its kind says that it is the one
     */
    public record Found(String name, String sentAs, ByteSource content, boolean guessed) {}

    /** Why something that could be a named file is not taken, in sentences for its sender. */
    public record Problem(String name, String reason, boolean guessed) {}

    /** Looks through an upload. One that cannot be unpacked has a problem, and no file. */
    public static NamedFiles in(UploadContents contents, List<String> asked) throws IOException {
        try {
            return search(contents, asked);
        } catch (Rejection unread) {
            return new NamedFiles(
                    List.of(),
                    List.of(new Problem("", "No named file could be read from it. " + unread.reason(), false)),
                    false);
        }
    }

    private static NamedFiles search(UploadContents contents, List<String> asked) throws Rejection, IOException {
        List<Candidates> all = asked.stream()
                .map(name -> new Candidates(name, asked, contents.isJar()))
                .toList();
        boolean[] other = {false};
        boolean whole = contents.list(file -> {
            boolean wanted = Documents.isDocument(file.path());
            if (!Formats.isSource(file.path()) && !file.path().endsWith(".class")) {
                for (Candidates candidates : all) {
                    wanted |= candidates.offer(file);
                }
            }
            other[0] |= !wanted;
        });
        Map<Listed, ByteSource> unpacked = contents.unpack(all.stream()
                .flatMap(candidates -> candidates.likeliest().stream())
                .filter(file -> file.size() <= Upload.MOST_BYTES)
                .toList());
        List<Found> found = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Candidates candidates : all) {
            if (candidates.best().isPresent()) {
                Listed first = candidates.likeliest().getFirst();
                boolean guessed = candidates.best().get().compareTo(Likeness.SAME_KIND) >= 0;
                ByteSource content = unpacked.get(first);
                Optional<String> problem =
                        content == null ? Optional.of(unread(first)) : problem(candidates, content, unpacked);
                if (problem.isPresent()) {
                    problems.add(new Problem(candidates.name, problem.get(), guessed));
                } else if (content != null) {
                    found.add(new Found(candidates.name, shown(FileNames.base(first.path())), content, guessed));
                }
            }
        }
        return new NamedFiles(found, problems, whole && !other[0] && found.size() + problems.size() > 0);
    }

    private static String unread(Listed file) {
        return shown(file.path()) + " is not taken: it is "
                + (file.size() > Upload.MOST_BYTES
                        ? "over the limit of " + (Upload.MOST_BYTES >> 20) + " MiB."
                        : "damaged in its archive. Pack it again.");
    }

    private static Optional<String> problem(Candidates candidates, ByteSource first, Map<Listed, ByteSource> unpacked)
            throws IOException {
        String name = candidates.name;
        List<Listed> files = candidates.likeliest();
        String path = shown(files.getFirst().path());
        Likeness likeness = candidates.best().orElseThrow();
        if (likeness == Likeness.OTHER_KIND) {
            return Optional.of(
                    path + " is not taken: the assignment asks for " + name + ". Export or save it as that.");
        } else if (likeness == Likeness.SAME_KIND && !candidates.rivals().isEmpty()) {
            return Optional.of(path + " is not taken: it could be "
                    + Stream.concat(Stream.of(name), candidates.rivals().stream())
                            .sorted()
                            .collect(joining(" or "))
                    + ". Give it the right name.");
        }
        boolean same = files.size() <= Candidates.MOST;
        for (Listed file : files.subList(1, files.size())) {
            ByteSource content = unpacked.get(file);
            same = same && content != null && content.contentEquals(first);
        }
        if (!same) {
            return Optional.of("Different files could be " + name + ", so none is taken: "
                    + files.stream()
                            .limit(MOST_NAMED)
                            .map(file -> shown(file.path()))
                            .collect(joining(", "))
                    + (files.size() > MOST_NAMED ? " and more" : "") + ". Send the right one by itself.");
        }
        return Documents.fault(name, first).map(fault -> path + " is not taken: it " + fault);
    }

    private static String shown(String path) {
        return Ascii.truncate(CharMatcher.javaIsoControl().removeFrom(path), LONGEST_NAME, "…");
    }

    /** Returns the names for which nothing can be taken. */
    public List<String> missing(List<String> asked) {
        return asked.stream()
                .filter(name -> found.stream().noneMatch(file -> file.name().equals(name)))
                .toList();
    }

    public List<String> reasons() {
        return problems.stream().map(Problem::reason).distinct().toList();
    }
}
