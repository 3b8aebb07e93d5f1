package org.pathmark.course.grade;

import java.time.Instant;
import java.util.Comparator;

/** Something that a student has sent, and that can be late. */
sealed interface Arrival permits SubmissionSummary, Attachment {
    Comparator<Arrival> ORDER = Comparator.comparing(Arrival::at).thenComparingLong(Arrival::id);

    long id();

    Instant at();
}
