package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ENROLLMENT;

import java.util.Optional;
import org.pathmark.db.generated.tables.records.EnrollmentRecord;

/**
 * A person as one course knows them. Text that is not known is empty.
 *
 * @param studentId the institution's number for them, as text
 * @param canvasId the number in the names of their files in a Canvas download
 */
public record Enrollment(
        Role role, String name, String section, String email, String studentId, String canvasId, boolean dropped) {
    public static Enrollment of(Role role, String name) {
        return new Enrollment(role, name, "", "", "", "", false);
    }

    public static Enrollment of(EnrollmentRecord row) {
        return new Enrollment(
                Role.valueOf(row.getRole()),
                row.getName(),
                row.getSection(),
                row.getEmail(),
                row.getStudentId(),
                row.getCanvasId(),
                row.getDropped());
    }

    public Enrollment withRole(Role given) {
        return new Enrollment(given, name, section, email, studentId, canvasId, dropped);
    }

    public Enrollment withDropped(boolean gone) {
        return new Enrollment(role, name, section, email, studentId, canvasId, gone);
    }

    public boolean isActive(Role asked) {
        return role == asked && !dropped;
    }

    /** Stores this as a person's place in a course. Dropping them deletes nothing. */
    public void store(Edit edit, long account) {
        Optional<EnrollmentRecord> stored = edit.sql()
                .fetchOptional(ENROLLMENT, ENROLLMENT.COURSE_ID.eq(edit.course()), ENROLLMENT.ACCOUNT_ID.eq(account));
        EnrollmentRecord row = stored.orElseGet(() -> edit.sql()
                .newRecord(ENROLLMENT)
                .with(ENROLLMENT.COURSE_ID, edit.course())
                .with(ENROLLMENT.ACCOUNT_ID, account));
        row.setRole(role.name());
        row.setName(name);
        row.setSection(section);
        row.setEmail(email);
        row.setStudentId(studentId);
        row.setCanvasId(canvasId);
        row.setDropped(dropped);
        edit.store(row, null, account, stored.isPresent() ? "Enrolment" : "Enrolled");
    }
}
