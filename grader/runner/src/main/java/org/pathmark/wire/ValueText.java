package org.pathmark.wire;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Values as the text in which they reach a student's code: numbers, characters, booleans, strings, enums, types with a
 * static {@code parse(String)}, and arrays, lists, sets and maps of these.
 *
 * <p>A container is written as {@code [a, b]}, and a map as a list of pairs. Inside one, a backslash goes before each
 * comma, bracket and backslash of a value.
 */
public final class ValueText {
    private static final String SPECIAL = "\\[],";

    /** Tells a list of one empty string from an empty list. */
    private static final String EMPTY = "\\e";

    private ValueText() {}

    public static String write(Object value) {
        List<Object> parts = parts(value);
        if (parts == null) {
            return value instanceof Enum<?> constant ? constant.name() : value.toString();
        }
        List<String> texts = new ArrayList<>();
        for (Object part : parts) {
            texts.add(isContainer(part.getClass()) ? write(part) : escape(write(part)));
        }
        // Set.of and Map.of have another order in each JVM.
        if ((value instanceof Set || value instanceof Map)
                && !(value instanceof SequencedCollection || value instanceof SequencedMap)) {
            texts.sort(null);
        }
        return "[" + String.join(", ", texts) + "]";
    }

    /**
     * Reads a value of a declared type.
     *
     * @throws NoSuchMethodException if the type is none of those that can be read
     */
    public static Object read(Type type, String text) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (!isContainer(raw)) {
            return single(raw, text);
        }
        List<String> parts = split(text);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), parts.size());
            for (int at = 0; at < parts.size(); at++) {
                Array.set(array, at, part(raw.getComponentType(), parts.get(at)));
            }
            return array;
        } else if (!(type instanceof ParameterizedType generic)) {
            throw unreadable(type);
        } else if (raw == Map.class) {
            Map<Object, Object> map = new LinkedHashMap<>();
            for (String entry : parts) {
                List<String> pair = split(entry);
                map.put(
                        part(generic.getActualTypeArguments()[0], pair.get(0)),
                        part(generic.getActualTypeArguments()[1], pair.get(1)));
            }
            return map;
        } else if (raw == List.class || raw == Set.class) {
            Collection<Object> values = raw == List.class ? new ArrayList<>() : new LinkedHashSet<>();
            for (String part : parts) {
                values.add(part(generic.getActualTypeArguments()[0], part));
            }
            return values;
        }
        throw unreadable(type);
    }

    private static boolean isContainer(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }

    private static @Nullable List<Object> parts(Object value) {
        if (value instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        } else if (!isContainer(value.getClass())) {
            return null;
        }
        List<Object> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                parts.add(List.of(entry.getKey(), entry.getValue()));
            }
        } else {
            for (int at = 0; at < Array.getLength(value); at++) {
                parts.add(Array.get(value, at));
            }
        }
        return parts;
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            escaped.append(SPECIAL.indexOf(text.charAt(at)) < 0 ? "" : "\\").append(text.charAt(at));
        }
        return text.isEmpty() ? EMPTY : escaped.toString();
    }

    private static List<String> split(String text) {
        List<String> parts = new ArrayList<>();
        int start = 1;
        for (int at = 1, depth = 0; at < text.length() - 1; at++) {
            switch (text.charAt(at)) {
                case '\\' -> at++;
                case '[' -> depth++;
                case ']' -> depth--;
                default -> {
                    if (text.charAt(at) == ',' && depth == 0) {
                        parts.add(text.substring(start, at));
                        start = at + ", ".length();
                    }
                }
            }
        }
        if (text.length() > "[]".length()) {
            parts.add(text.substring(start, text.length() - 1));
        }
        return parts;
    }

    private static Object part(Type type, String text) throws ReflectiveOperationException {
        if (isContainer(raw(type)) || text.indexOf('\\') < 0) {
            return read(type, text);
        }
        return read(type, text.equals(EMPTY) ? "" : text.replaceAll("\\\\(.)", "$1"));
    }

    private static Object single(Class<?> type, String text) throws ReflectiveOperationException {
        return switch (type.getName()) {
            case "java.lang.String" -> text;
            case "int", "java.lang.Integer" -> Integer.valueOf(text);
            case "long", "java.lang.Long" -> Long.valueOf(text);
            case "short", "java.lang.Short" -> Short.valueOf(text);
            case "byte", "java.lang.Byte" -> Byte.valueOf(text);
            case "double", "java.lang.Double" -> Double.valueOf(text);
            case "float", "java.lang.Float" -> Float.valueOf(text);
            case "boolean", "java.lang.Boolean" -> Boolean.valueOf(text);
            case "char", "java.lang.Character" -> Character.valueOf(text.charAt(0));
            case "java.math.BigInteger" -> new BigInteger(text);
            case "java.math.BigDecimal" -> new BigDecimal(text);
            default ->
                requireNonNull(type.getMethod(type.isEnum() ? "valueOf" : "parse", String.class)
                        .invoke(null, text));
        };
    }

    private static Class<?> raw(Type type) throws NoSuchMethodException {
        if ((type instanceof ParameterizedType generic ? generic.getRawType() : type) instanceof Class<?> raw) {
            return raw;
        }
        throw unreadable(type);
    }

    private static NoSuchMethodException unreadable(Type type) {
        return new NoSuchMethodException(type.getTypeName() + ".parse(String)");
    }
}
