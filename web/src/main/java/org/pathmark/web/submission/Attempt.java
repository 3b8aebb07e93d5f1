package org.pathmark.web.submission;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.pathmark.report.Status;

/**
 * A submission in a list.
 *
 * @param score as the viewer may see it: a student's leaves the hidden cases out
 */
public record Attempt(
        long id,
        String assignment,
        String fileName,
        Instant submittedAt,
        Status status,
        @Nullable Double score) {}
