package org.pathmark.catalog;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.intake.NamedFiles;
import org.pathmark.intake.Upload;
import org.pathmark.intake.UploadContents;
import org.pathmark.report.Words;

/** What there is to say of an assignment's parts that are marked by hand and its named files, where no server keeps them. */
public record WrittenParts(Settings settings) {
    /**
     * What one upload lacks.
     *
     * @param notes why something that could be a named file is not taken
     */
    public record Lacking(List<String> missing, List<String> notes) {
        public static final Lacking NOTHING = new Lacking(List.of(), List.of());

        public Stream<String> lines() {
            return Stream.concat(missing.stream().map(name -> name + " is missing."), notes.stream());
        }
    }

    /** Lists the parts with their points, if there are any. */
    public Optional<String> parts() {
        return Optional.of(settings.manual().entrySet().stream()
                        .map(part -> part.getKey() + " (" + Words.number(part.getValue()) + ")")
                        .collect(joining(", ")))
                .filter(list -> !list.isEmpty());
    }

    /** Says what an automatic score leaves out, if anything. */
    public Optional<String> leftOut() {
        return parts().map(list -> "Marked by hand, and not included in the score: " + list + ".");
    }

    /** Says what an upload lacks, and what its score leaves out. */
    public List<String> remarksOn(Upload upload) throws IOException {
        return Stream.concat(lackingIn(upload).lines(), leftOut().stream()).toList();
    }

    public Lacking lackingIn(Upload upload) throws IOException {
        if (settings.files().isEmpty()) {
            return Lacking.NOTHING;
        }
        try (UploadContents contents = UploadContents.of(upload, settings.files())) {
            NamedFiles named = NamedFiles.in(contents, settings.files());
            return new Lacking(named.missing(settings.files()), named.reasons());
        }
    }
}
