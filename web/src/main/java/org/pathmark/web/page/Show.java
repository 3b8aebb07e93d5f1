package org.pathmark.web.page;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pathmark.report.Words;

/** How pages write values. */
public final class Show {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm z", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private Show() {}

    public static String time(Instant instant) {
        return TIME.format(instant);
    }

    public static String points(@Nullable Double score) {
        return score == null ? "" : Words.number(score);
    }
}
