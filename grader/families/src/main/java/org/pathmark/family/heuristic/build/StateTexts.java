package org.pathmark.family.heuristic.build;

import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pathmark.api.Displayed;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.Space;
import org.pathmark.build.Spaces;
import org.pathmark.family.heuristic.run.TextReaders;
import org.pathmark.wire.Labels;
import org.pathmark.wire.ValueText;

/** Writes the text in which states and problems reach a student's heuristic, and checks that they come back whole. */
final class StateTexts {
    private static final int STATES_TRIED = 200;

    /** Stands for the text of the states that have these labels. */
    private record TextOf(Labels labels) {}

    private final Class<?> stateClass;
    private final Class<?> problemClass;
    private final Type stateType;

    StateTexts(HeuristicPart<?, ?> part) {
        stateClass = part.stateType();
        problemClass = part.problemType();
        try {
            stateType = TextReaders.stateType(stateClass, problemClass);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Every problem has a start.", e);
        }
    }

    String stateTypeName() {
        return stateType.getTypeName();
    }

    /** All parts get one object for a space, so that it is stored, sent and parsed once. */
    Labels ofStates(Object problem, Space<?> space, Spaces spaces) {
        List<?> states = space.states();
        Labels shown = space.stateSpace().labels();
        boolean parses = TextReaders.hasParse(stateClass);
        Function<Object, String> writer = parses ? Object::toString : ValueText::write;
        int stride = Math.ceilDiv(states.size(), STATES_TRIED);
        check(
                stateType,
                IntStream.iterate(0, at -> at < states.size(), at -> at + stride)
                        .mapToObj(states::get)
                        .toList(),
                writer,
                Object::equals);
        if (parses && !(problem instanceof Displayed)) {
            return shown;
        }
        return spaces.derive(new TextOf(shown), Labels.class, () -> {
            Labels written = Labels.of(states, writer);
            return Arrays.equals(written.text(), shown.text()) && Arrays.equals(written.ends(), shown.ends())
                    ? shown
                    : written;
        });
    }

    String ofProblem(Object problem) {
        check(
                problemClass,
                List.of(problem),
                Object::toString,
                (one, other) -> one.toString().equals(other.toString()));
        return problem.toString();
    }

    private void check(Type type, List<?> values, Function<Object, String> writer, BiPredicate<Object, Object> same) {
        Function<String, Object> reader;
        try {
            reader = TextReaders.of(type);
        } catch (ReflectiveOperationException e) {
            throw unreadable(type);
        }
        boolean parses = type instanceof Class<?> plain && TextReaders.hasParse(plain);
        for (Object value : values) {
            String text = writer.apply(value);
            try {
                if (!same.test(value, reader.apply(text))) {
                    throw parses
                            ? new AuthoringException(type.getTypeName()
                                    + ".parse does not give back what toString wrote for " + value + ".")
                            : unreadable(type);
                }
            } catch (IllegalArgumentException e) {
                throw parses
                        ? new AuthoringException(type.getTypeName() + ".parse cannot read what toString wrote, \""
                                + text + "\": " + e.getCause())
                        : unreadable(type);
            }
        }
    }

    private AuthoringException unreadable(Type type) {
        String name = type.getTypeName();
        return new AuthoringException(
                type instanceof Class<?> && !name.startsWith("java.")
                        ? name + " must be public, with a public static parse(String) that reads what toString writes."
                        : "The states of " + problemClass.getName() + " are of the type " + name
                                + ", which cannot be sent to a student's heuristic. Have its start() declare a string, a"
                                + " number, an enum, a public class with a static parse(String), or a List, Set or Map of these.");
    }
}
