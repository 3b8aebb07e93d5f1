package org.pathmark.family.problem.run;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a student's state for a report. No rule asks for a {@code toString}, so its fields stand in for a poor one. */
final class StateText {
    static final int LONGEST = 100;

    private static final Pattern ADDRESS = Pattern.compile("(?<=[\\w;])@\\p{XDigit}+\\b");

    private StateText() {}

    static String of(Object state) {
        String text;
        try {
            text = plain(state);
            if (text.indexOf('@') >= 0 && ADDRESS.matcher(text).find()) {
                text = fields(state, text);
            }
        } catch (IllegalAccessException | RuntimeException | StackOverflowError e) {
            text = state.getClass().getName();
        }
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST - 1) + "…";
    }

    private static String plain(@Nullable Object value) {
        String inBrackets = Arrays.deepToString(new Object[] {value});
        return inBrackets.substring(1, inBrackets.length() - 1);
    }

    private static String fields(Object state, String printed) throws IllegalAccessException {
        StringJoiner text = new StringJoiner(", ", state.getClass().getSimpleName() + "[", "]").setEmptyValue(printed);
        for (Field field : state.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                text.add(field.getName() + "=" + plain(field.get(state)));
            }
        }
        return ADDRESS.matcher(text.toString()).replaceAll("");
    }
}
