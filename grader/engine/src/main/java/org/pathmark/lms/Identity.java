package org.pathmark.lms;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a file or a course says of who someone is. Text that it does not give is empty.
 *
 * @param participant the number that one Moodle assignment knows them by
 */
public record Identity(String name, String login, String email, String studentId, String canvasId, String participant) {
    /** Returns the form that logins are stored and compared in. */
    public static String normalLogin(String typed) {
        return Normalizer.normalize(typed.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Returns the best of these to sign in with, which is empty if none will do. */
    public String likelyLogin() {
        return normalLogin(Stream.of(login, email, studentId)
                .filter(key -> !key.isEmpty())
                .findFirst()
                .orElse(canvasId.isEmpty() ? "" : "canvas-" + canvasId));
    }

    /** Tells whether two ids differ at most by the leading zeros that a spreadsheet drops. */
    public static boolean sameNumber(String one, String other) {
        return bare(one).equals(bare(other));
    }

    /** Returns an id without the leading zeros that a spreadsheet drops. */
    public static String bare(String id) {
        return normalLogin(id).replaceFirst("^0+(?=\\d+$)", "");
    }

    @Override
    public String toString() {
        return name.isEmpty() || (login + email + studentId).isEmpty()
                ? (name.isEmpty() ? likelyLogin() : name)
                : name + " (" + likelyLogin() + ")";
    }
}
