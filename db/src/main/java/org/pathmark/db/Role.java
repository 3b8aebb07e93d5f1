package org.pathmark.db;

/** What someone is in one course. */
public enum Role {
    STUDENT,
    TA,
    INSTRUCTOR;

    public boolean isStaff() {
        return this != STUDENT;
    }
}
