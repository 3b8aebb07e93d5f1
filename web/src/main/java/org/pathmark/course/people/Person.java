package org.pathmark.course.people;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pathmark.db.Enrollment;
import org.pathmark.lms.Identity;

/**
 * Someone in a course, or dropped from it.
 *
 * @param invited whether they have no way yet to sign in
 * @param namesake whether another of the people who were read with them has the same name
 */
public record Person(long id, String login, Enrollment place, boolean invited, boolean selfMade, boolean namesake) {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    public String name() {
        return place.name();
    }

    public Identity identity() {
        return new Identity(name(), login, place.email(), place.studentId(), place.canvasId(), "");
    }

    /** Tells whether each word of a search is in a name, login, address or id. Letter case and accents do not matter. */
    public boolean matches(String search) {
        if (search.isEmpty()) {
            return true;
        }
        String known = fold(String.join(" ", name(), login, place.email(), place.studentId()));
        return Stream.of(fold(search).split("[\\s,]+")).allMatch(known::contains);
    }

    /** Returns text in lower case and without accents, for comparing names. */
    public static String fold(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
    }
}
