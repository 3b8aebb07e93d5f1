package org.pathmark.authoring;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;

/**
 * A heuristic: {@code Informed.heuristic}, or a method of the assignment's own interface that takes a state, or a state
 * and its problem, and returns a number.
 *
 * <p>States and problems reach a student's code as text. A class prints its values with {@code toString} and reads them
 * back with a static {@code parse(String)}. Strings, numbers, enums, and lists, sets and maps of these need neither.
 *
 * @param tiers the reference heuristics that set the marks for strength, weakest first. With none, and no other demand,
 *     the reference's own method is the one tier
 * @param method the name of the method, and of the part
 */
public record HeuristicPart<S, P extends Problem<S>>(
        Class<S> stateType,
        Class<P> problemType,
        List<Instance<S, P>> instances,
        List<Tier<S, P>> tiers,
        String method,
        Demands demands)
        implements Part {
    /**
     * What is asked of a heuristic beside soundness and its tiers.
     *
     * @param defined whether it must equal the reference's method of its name
     * @param dominated the reference's methods that it must dominate
     * @param budget the most calls of {@code successors} for one estimate
     * @param ranked whether its strength counts on the leaderboard
     */
    public record Demands(boolean defined, List<String> dominated, OptionalInt budget, boolean ranked) {}

    /** Grades the method {@code heuristic}, which is ranked on the leaderboard. */
    public HeuristicPart(
            Class<S> stateType, Class<P> problemType, List<Instance<S, P>> instances, List<Tier<S, P>> tiers) {
        this(
                stateType,
                problemType,
                instances,
                tiers,
                "heuristic",
                new Demands(false, List.of(), OptionalInt.empty(), true));
    }

    /** Grades a method on some instances. Its types are those of the first one's problem. */
    @SafeVarargs
    @SuppressWarnings({"unchecked", "varargs"
    }) // The classes are those of a P and of its S, and the array is only read.
    public static <S, P extends Problem<S>> HeuristicPart<S, P> of(
            String method, Instance<S, P> first, Instance<S, P>... others) {
        return new HeuristicPart<>(
                (Class<S>) stateTypeOf(first.problem()),
                (Class<P>) problemTypeOf(first.problem().getClass()),
                Stream.concat(Stream.of(first), Stream.of(others)).toList(),
                List.of(),
                method,
                new Demands(false, List.of(), OptionalInt.empty(), false));
    }

    /** A class that is not public, such as a sliding puzzle's, is known by the public kind of problem that it is. */
    private static Class<?> problemTypeOf(Class<?> type) {
        return Stream.concat(Stream.of(type, type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(each -> Problem.class.isAssignableFrom(each) && Modifier.isPublic(each.getModifiers()))
                .filter(each -> each != Problem.class && each != Reversible.class)
                .findFirst()
                .orElse(type);
    }

    /** The declared type is preferred, since the start may be of one subclass among several. */
    private static Class<?> stateTypeOf(Problem<?> problem) {
        try {
            Class<?> declared = problem.getClass().getMethod("start").getReturnType();
            return declared == Object.class ? problem.start().getClass() : declared;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Every problem has a start.", e);
        }
    }

    /** Requires the values of the reference's method of the same name. That takes the place of strength. */
    public HeuristicPart<S, P> equalToReference() {
        return demanding(new Demands(true, demands.dominated(), demands.budget(), demands.ranked()));
    }

    /** Requires values that are never below those of the reference's method {@code other}, and somewhere above. */
    public HeuristicPart<S, P> dominating(String other) {
        return demanding(new Demands(
                demands.defined(),
                Stream.concat(demands.dominated().stream(), Stream.of(other)).toList(),
                demands.budget(),
                demands.ranked()));
    }

    /** Allows so many calls of {@code successors} for one estimate. The problem counts them with {@code SuccessorCalls}. */
    public HeuristicPart<S, P> withBudget(int calls) {
        return demanding(new Demands(demands.defined(), demands.dominated(), OptionalInt.of(calls), demands.ranked()));
    }

    /** Ranks this heuristic's strength on the leaderboard. Several that are ranked count together. */
    public HeuristicPart<S, P> onLeaderboard() {
        return demanding(new Demands(demands.defined(), demands.dominated(), demands.budget(), true));
    }

    /** Adds a tier that is stronger than those so far. */
    public HeuristicPart<S, P> withTier(Tier<S, P> tier) {
        return new HeuristicPart<>(
                stateType,
                problemType,
                instances,
                Stream.concat(tiers.stream(), Stream.of(tier)).toList(),
                method,
                demands);
    }

    public HeuristicPart<S, P> withInstance(Instance<S, P> instance) {
        return new HeuristicPart<>(
                stateType,
                problemType,
                Stream.concat(instances.stream(), Stream.of(instance)).toList(),
                tiers,
                method,
                demands);
    }

    private HeuristicPart<S, P> demanding(Demands other) {
        return new HeuristicPart<>(stateType, problemType, instances, tiers, method, other);
    }
}
