package org.pathmark.web.page;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Fingerprint;
import org.pathmark.report.Words;
import org.pathmark.web.access.ServerAddress;

/**
 * Reads a form's fields, and refuses the request with a sentence that names the one at fault. Empty fields are null.
 *
 * @param standing what stands for a field that was not sent
 */
public record Form(Context context, Map<String, String> standing) {
    public static final int LINE = 200;
    private static final CharMatcher CONTROL = CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\n\t"));

    public Form(Context context) {
        this(context, Map.of());
    }

    /** Reads a form that changes some values. A page sends them all, and a script only those that it means to change. */
    public static Form over(Context context, Map<String, String> values) {
        return new Form(context, ServerAddress.isApi(context) ? values : Map.of());
    }

    /** Returns the number in a path's parameter. */
    public static long id(Context context, String parameter) {
        return Optional.ofNullable(Longs.tryParse(context.pathParam(parameter)))
                .orElseThrow(() -> new NotFoundResponse("There is nothing at this address."));
    }

    /** Makes a name that comes from another system fit to store. */
    public static String line(String text) {
        return Ascii.truncate(CharMatcher.javaIsoControl().removeFrom(text).strip(), LINE, "");
    }

    /** Makes text of several lines fit to store. */
    public static String clean(String text) {
        return CONTROL.removeFrom(text).strip();
    }

    public String optionalText(String name, String label, int longest) {
        String text = clean(requireNonNullElse(context.formParam(name), standing.getOrDefault(name, "")));
        if (text.length() > longest) {
            throw new BadRequestResponse(label + " is over the limit of " + Words.count(longest, "character") + ".");
        }
        return text;
    }

    public String text(String name, String label, int longest) {
        String text = optionalText(name, label, longest);
        if (text.isEmpty()) {
            throw new BadRequestResponse(label + " is needed.");
        }
        return text;
    }

    /** Reads a box, which a browser leaves out when it is empty. */
    public boolean isTicked(String name) {
        return context.formParam(name) != null && yesOrNo(name);
    }

    /** Reads a field that must be there, once, with a clear yes or no. */
    public boolean yesOrNo(String name) {
        String text = String.join(",", context.formParams(name)).strip();
        if (!text.matches("(?i)true|yes|on|1|false|no|off|0")) {
            throw new BadRequestResponse("The field " + name + " must be true or false. Nothing was changed.");
        }
        return text.matches("(?i)true|yes|on|1");
    }

    /**
     * Refuses a form that would undo a change which its page never showed.
     *
     * @param stored what the form's {@code was} is a fingerprint of, as it is now
     * @param harmless whether the form asks for just what is stored, as when it is sent twice
     */
    public void requireCurrent(String what, Object stored, boolean harmless) {
        String shown = context.formParam("was");
        if (shown != null && !harmless && !shown.equals(Fingerprint.of(stored))) {
            throw new ConflictResponse(
                    "Someone has changed " + what + " since this page was opened, so nothing was saved."
                            + " What you typed is still here: open the page again in another tab, and make your change there.");
        }
    }

    public <E extends Enum<E>> E choice(String name, String label, Class<E> choices) {
        return Enums.getIfPresent(choices, text(name, label, LINE).toUpperCase(Locale.ROOT))
                .toJavaUtil()
                .orElseThrow(() -> new BadRequestResponse(label + " must be one of "
                        + EnumSet.allOf(choices).toString().toLowerCase(Locale.ROOT) + "."));
    }

    public @Nullable Double number(String name, String label, int least, int most) {
        String text = optionalText(name, label, LINE).replace(',', '.');
        if (text.isEmpty()) {
            return null;
        } else if (!text.matches("[-+]?(\\d+(\\.\\d{0,2})?|\\.\\d{1,2})")
                || Double.parseDouble(text) < least
                || Double.parseDouble(text) > most) {
            throw new BadRequestResponse(
                    label + " must be a number from " + least + " to " + most + ", with at most two decimals.");
        }
        return Double.valueOf(text);
    }

    public @Nullable Integer whole(String name, String label, int least, int most) {
        String text = optionalText(name, label, LINE);
        Integer value = Ints.tryParse(text);
        if (!text.isEmpty() && (value == null || value < least || value > most)) {
            throw new BadRequestResponse(label + " must be a whole number from " + least + " to " + most + ".");
        }
        return value;
    }

    /** Reads a minute on a zone's clocks. Where they show it twice, it is the later. */
    public @Nullable Instant time(String name, String label, ZoneId zone) {
        String text = optionalText(name, label, LINE);
        if (text.isEmpty()) {
            return null;
        }
        LocalDateTime local;
        try {
            local = LocalDateTime.parse(text.replace(' ', 'T')).truncatedTo(ChronoUnit.MINUTES);
        } catch (DateTimeParseException e) {
            throw new BadRequestResponse(label + " must be a date and a time, such as 2030-01-31 23:59.");
        }
        if (local.getYear() < 2000 || local.getYear() > 2999) {
            throw new BadRequestResponse(label + " is in the year " + local.getYear() + ". Write the year in full.");
        } else if (zone.getRules().getValidOffsets(local).isEmpty()) {
            throw new BadRequestResponse(
                    label + " is in the hour that clocks skip in " + zone + ". Choose another time.");
        }
        return local.atZone(zone).withLaterOffsetAtOverlap().toInstant();
    }
}
