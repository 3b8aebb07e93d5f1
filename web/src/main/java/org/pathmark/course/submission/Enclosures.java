package org.pathmark.course.submission;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pathmark.course.grade.Attachment;
import org.pathmark.db.Attachments;
import org.pathmark.intake.NamedFiles;

/** Chooses which named files to keep. What merely lies in a project must not replace what a student sent on purpose. */
public final class Enclosures {
    private Enclosures() {}

    /** Keeps all that was found, for files that were sent by themselves. */
    public static List<Attachments.File> all(NamedFiles named) {
        return named.found().stream().map(Enclosures::file).toList();
    }

    /** Chooses among the files beside an upload's code, given those that its sender has already. */
    public static Attachments.Enclosed besideCode(NamedFiles named, Supplier<FileList> earlier) {
        if (named.found().isEmpty() && named.problems().isEmpty()) {
            return Attachments.Enclosed.NONE;
        }
        FileList had = earlier.get();
        List<Attachments.File> files = new ArrayList<>();
        Map<String, String> notes = new LinkedHashMap<>();
        for (NamedFiles.Found found : named.found()) {
            Attachments.File file = file(found);
            had.entry(found.name())
                    .flatMap(entry -> whyNot(file, found.guessed(), entry))
                    .ifPresentOrElse(note -> notes.put(file.name(), note), () -> files.add(file));
        }
        for (NamedFiles.Problem problem : named.problems()) {
            if (!problem.guessed() || had.missing().contains(problem.name())) {
                notes.put(problem.name(), problem.reason());
            }
        }
        return new Attachments.Enclosed(files, notes);
    }

    private static Optional<String> whyNot(Attachments.File file, boolean guessed, FileList.Entry entry) {
        FileList.Copy counting = entry.counting();
        if (counting == null || counting.attachment().hash().equals(file.hash())) {
            return Optional.empty();
        }
        String remedy = " If it should be, send it by itself.";
        if (guessed && !counting.sentAs().equalsIgnoreCase(file.sentAs())) {
            return Optional.of(
                    file.sentAs() + " is not taken in place of the " + file.name() + " that came before." + remedy);
        }
        Attachment newer = counting.attachment();
        boolean replaced = entry.others().stream()
                .map(FileList.Copy::attachment)
                .anyMatch(older -> older.hash().equals(file.hash())
                        && !older.at().isAfter(newer.at())
                        && (newer.submission() == null || newer.author() != older.author()));
        return replaced
                ? Optional.of(file.sentAs() + " is not taken: it is an old copy, which has been replaced." + remedy)
                : Optional.empty();
    }

    private static Attachments.File file(NamedFiles.Found found) {
        return Attachments.File.of(found.name(), found.sentAs(), found.content());
    }
}
