package org.pathmark.db;

import java.util.Locale;

/** What someone is in one course. */
public enum Role {
    STUDENT,
    TA,
    INSTRUCTOR;

    /** Returns the name used on pages. */
    public String title() {
        return this == TA ? name() : name().toLowerCase(Locale.ROOT);
    }

    public boolean isStaff() {
        return this != STUDENT;
    }
}
