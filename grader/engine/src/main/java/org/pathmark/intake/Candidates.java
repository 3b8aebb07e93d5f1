package org.pathmark.intake;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.pathmark.intake.UploadContents.Listed;
import org.pathmark.submit.FileNames;

/** The files of an upload that could be meant as one named file, going by their paths. */
final class Candidates {
    /** More than this are too many to be copies of one file. */
    static final int MOST = 8;

    private static final Pattern OF_ANY_PROJECT =
            Pattern.compile("(readme|licen[sc]e|notice|changelog|help|handout|pathmark-address)");

    /** How much a file's path says for it, the most first. */
    enum Likeness {
        /** Report (1).PDF, in any folder. */
        NAMED,
        /** The same, where a build leaves its copies. */
        BUILT,
        /** AliceReport.pdf. */
        SIMILAR,
        /** Any other PDF. */
        SAME_KIND,
        /** report.docx, which is never taken. */
        OTHER_KIND
    }

    final String name;
    private final List<String> asked;
    private final boolean inJar;
    private final Predicate<String> spellings;
    private final List<Predicate<String>> otherNames;
    private final ListMultimap<Likeness, Listed> files =
            MultimapBuilder.enumKeys(Likeness.class).arrayListValues().build();

    /** Takes all the names that are asked for, this one too, and whether the upload is a jar. */
    Candidates(String name, List<String> asked, boolean inJar) {
        this.name = name;
        this.asked = asked;
        this.inJar = inJar;
        spellings = FileNames.spellingsOf(name);
        otherNames = asked.stream()
                .filter(other -> !other.equals(name))
                .map(FileNames::spellingsOf)
                .toList();
    }

    /** Tells whether a file is a candidate, and if so, keeps it. */
    boolean offer(Listed file) {
        Optional<List<Listed>> alike = likeness(file.path()).map(files::get);
        alike.filter(list -> list.size() <= MOST).ifPresent(list -> list.add(file));
        return alike.isPresent();
    }

    private Optional<Likeness> likeness(String path) {
        boolean sameKind = FileNames.extension(path).equals(FileNames.extension(name));
        String stem = FileNames.stem(path);
        if (!sameKind
                && !stem.equals(FileNames.stem(name))
                && !FileNames.extension(path).equals("txt")) {
            return Optional.empty();
        } else if (spellings.test(path)
                && asked.stream().noneMatch(other -> !other.equals(name) && FileNames.isExactly(other, path))) {
            return Optional.of(Documents.isBuilt(path) ? Likeness.BUILT : Likeness.NAMED);
        } else if (Documents.isBuilt(path) || otherNames.stream().anyMatch(other -> other.test(path))) {
            return Optional.empty();
        } else if (!sameKind) {
            return Optional.of(Likeness.OTHER_KIND)
                    .filter(_ -> Documents.isDocument(path) && stem.equals(FileNames.stem(name)));
        }
        List<String> fitting = asked.stream()
                .filter(each -> FileNames.extension(each).equals(FileNames.extension(name)))
                .map(FileNames::stem)
                .filter(stem::contains)
                .toList();
        if (!fitting.isEmpty()) {
            // AnnQ10.pdf is q10.pdf, and not q1.pdf.
            String own = FileNames.stem(name);
            return Optional.of(Likeness.SIMILAR)
                    .filter(_ -> fitting.stream()
                            .filter(each -> each.contains(own))
                            .toList()
                            .equals(List.of(own)));
        }
        boolean data = !Documents.isWriteUp(path) && (inJar || Documents.isForCode(path));
        return Optional.of(Likeness.SAME_KIND)
                .filter(_ -> !data && !OF_ANY_PROJECT.matcher(stem).matches());
    }

    /** Returns the other names that are asked for of the same kind. */
    List<String> rivals() {
        return asked.stream()
                .filter(other ->
                        !other.equals(name) && FileNames.extension(other).equals(FileNames.extension(name)))
                .toList();
    }

    /** Returns the likeness of the likeliest files, if there is any. */
    Optional<Likeness> best() {
        return files.keySet().stream().findFirst();
    }

    List<Listed> likeliest() {
        return best().map(files::get).orElse(List.of());
    }
}
