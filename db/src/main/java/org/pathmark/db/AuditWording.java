package org.pathmark.db;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.DOWNLOAD;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.EXTENSION;
import static org.pathmark.db.generated.Tables.RERUN;
import static org.pathmark.db.generated.Tables.RUBRIC_ITEM;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jooq.Field;
import org.jooq.UpdatableRecord;
import org.jspecify.annotations.Nullable;

/** Says how a row differs from what is stored, in the words of the pages that set it. */
record AuditWording(ZoneId zone) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm xxx", Locale.ROOT);

    private static final Set<Field<?>> UNSAID = Set.of(ASSIGNMENT.SECRET, ASSIGNMENT.EDITION);

    /** Any other field goes by the name of its column. */
    private static final Map<Field<?>, String> NAMES = Map.ofEntries(
            entry(ASSIGNMENT.RELEASE_AT, "release time"),
            entry(ASSIGNMENT.DUE_AT, "due time"),
            entry(ASSIGNMENT.CLOSE_AT, "closing time"),
            entry(ASSIGNMENT.PENALTY_PERCENT, "percent lost for each day late"),
            entry(ASSIGNMENT.MOST_LATE_DAYS, "most late days to use"),
            entry(ASSIGNMENT.ATTEMPTS, "attempts in all"),
            entry(ASSIGNMENT.ATTEMPTS_PER_DAY, "attempts each day"),
            entry(ASSIGNMENT.COUNTING, "upload that counts"),
            entry(ASSIGNMENT.HIDDEN_RELEASED, "released to students"),
            entry(ASSIGNMENT.MARKS_RELEASED, "released to students"),
            entry(ASSIGNMENT.GROUP_SIZE, "largest group that students may form"),
            entry(ATTACHMENT.SENT_AT, "counts as sent at"),
            entry(RUBRIC_ITEM.ORDINAL, "place in the list"),
            entry(RUBRIC_ITEM.LABEL, "wording"),
            entry(RUBRIC_ITEM.OUT_OF, "the part's points"),
            entry(COURSE.LATE_DAYS, "late days for each student"),
            entry(ENROLLMENT.CANVAS_ID, "Canvas id"),
            entry(EXTENSION.DUE_AT, "due time"),
            entry(EXTENSION.CLOSE_AT, "closing time"),
            entry(EXTENSION.ATTEMPTS, "extra attempts"),
            entry(SUBMISSION.SUBMITTED_AT, "counts as sent at"),
            entry(SUBMISSION.TIMING, "source of that time"));

    /** The fields that hold the name of a constant. One that is not listed is written in lower case. */
    private static final Map<Field<?>, Map<String, String>> CONSTANTS = Map.of(
            ASSIGNMENT.COUNTING,
            Map.of(
                    "LATEST",
                    "the latest on time, or a better late one",
                    "BEST",
                    "the best",
                    "LAST",
                    "the latest, even if late"),
            ENROLLMENT.ROLE,
            Map.of("TA", "TA"),
            SUBMISSION.STATE,
            Map.of("OFFERED", "waiting for the student to decide", "STAGED", "waiting to be applied"),
            SUBMISSION.TIMING,
            Map.of(
                    "EXACT",
                    "known exactly",
                    "GIVEN",
                    "given by staff",
                    "ON_TIME",
                    "taken as on time",
                    "LATE",
                    "marked late by the LMS"),
            RERUN.STATE,
            Map.of(),
            DOWNLOAD.STATE,
            Map.of());

    /** Returns "name: old → new" for each field that differs. */
    String changesIn(UpdatableRecord<?> row) {
        List<Field<?>> key = List.copyOf(row.getTable().getPrimaryKey().getFields());
        return row.fieldStream()
                .filter(field -> !key.contains(field)
                        && !UNSAID.contains(field)
                        && !show(field, row.original(field)).equals(show(field, row.get(field))))
                .filter(field -> row.original(field) != null || !Boolean.FALSE.equals(row.get(field)))
                .map(field -> NAMES.getOrDefault(field, field.getName().replace('_', ' ')) + ": "
                        + (row.original(field) == null ? "" : show(field, row.original(field)) + " → ")
                        + show(field, row.get(field)))
                .collect(joining("; "));
    }

    private String show(Field<?> field, @Nullable Object value) {
        Map<String, String> constants = CONSTANTS.get(field);
        return value instanceof String name && constants != null
                ? constants.getOrDefault(name, name.toLowerCase(Locale.ROOT))
                : show(value);
    }

    String show(@Nullable Object value) {
        return switch (value) {
            case null -> "none";
            case Instant time -> TIME.format(time.atZone(zone));
            case Boolean flag -> flag ? "yes" : "no";
            case Double number ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            default -> value.equals("") ? "none" : value.toString();
        };
    }
}
