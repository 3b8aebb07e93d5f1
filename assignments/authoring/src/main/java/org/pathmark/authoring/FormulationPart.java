package org.pathmark.authoring;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A method that returns a {@code Problem}, in any domain. Students choose the states, and their problem must have the
 * moves, costs and goals of the one that the reference returns.
 *
 * <p>Its parameters may be numbers, characters, booleans, strings, enums, types that read what {@code toString} writes
 * with a static {@code parse(String)}, and arrays, lists, sets and maps of these.
 *
 * @param contract the assignment's interface, or one that it extends
 */
public record FormulationPart(Class<?> contract, String method, List<Task> tasks) implements ProblemPart {
    /** One call of the method, and the end of its cases' ids. */
    public record Task(String name, List<Object> arguments, boolean hidden) {}

    public static FormulationPart of(Class<?> contract, String method) {
        return new FormulationPart(contract, method, List.of());
    }

    /** Adds an instance: the problem that the method returns for these arguments. */
    public FormulationPart on(String name, Object... arguments) {
        return with(name, arguments, false);
    }

    /** Adds an instance that students cannot see. */
    public FormulationPart onHidden(String name, Object... arguments) {
        return with(name, arguments, true);
    }

    private FormulationPart with(String name, Object[] arguments, boolean hidden) {
        // Java passes a lone String[] or int[][] as if it were the arguments themselves.
        List<Object> all =
                arguments.getClass() == Object[].class ? Arrays.asList(arguments) : List.of((Object) arguments);
        return new FormulationPart(
                contract,
                method,
                Stream.concat(tasks.stream(), Stream.of(new Task(name, all, hidden)))
                        .toList());
    }
}
