package org.pathmark.web.submission;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The line that a comment is on.
 *
 * @param wholePath whether the file is given by its whole path. Earlier releases kept only its name
 */
public record SourceLine(String file, boolean wholePath, int number) {
    static @Nullable SourceLine parse(String place) {
        int colon = place.lastIndexOf(':');
        boolean whole = place.startsWith("/");
        return colon < 0
                ? null
                : new SourceLine(
                        place.substring(whole ? 1 : 0, colon), whole, Integer.parseInt(place.substring(colon + 1)));
    }

    /** Returns it as it is stored. */
    public String place() {
        return (wholePath ? "/" : "") + label();
    }

    public String label() {
        return file + ":" + number;
    }

    /** Returns the one of some paths that can be meant, unless none or several can. */
    public Optional<String> among(Collection<String> paths) {
        List<String> meant = paths.stream()
                .filter(path -> path.equals(file) || (!wholePath && path.endsWith("/" + file)))
                .toList();
        return meant.size() == 1 ? Optional.of(meant.getFirst()) : Optional.empty();
    }
}
