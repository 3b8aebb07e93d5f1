package org.pathmark.family.problem.judge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pathmark.family.problem.judge.PairedRoutes.Pair;

/** Guesses how likely one of a student's moves is to stand for one of the model's. No verdict depends on it. */
final class Likeness {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final Pattern INITIAL_AND_NUMBER = Pattern.compile("(?:\\b(\\p{L})\\p{L}*[=: ]+)?-?\\d{1,9}");
    private static final int MOVES_AHEAD = 6;

    /**
     * Higher is more alike.
     *
     * @param shape for how many moves ahead the two graphs branch alike
     * @param values how many of the numbers in the two states' text agree
     * @param changes how many of those numbers the move changes by the same amount
     */
    record Score(int shape, int values, int changes) {}

    private final Features own;
    private final Features model;

    Likeness(Side own, Side model) {
        this.own = new Features(own, placesByName(initials(own), initials(model)));
        this.model = new Features(model, List.of());
    }

    /** Returns the first letter of the name before each number in the start's text, or nothing where it has none. */
    private static List<String> initials(Side side) {
        return INITIAL_AND_NUMBER
                .matcher(side.labels().get(0))
                .results()
                .map(field -> field.group(1) == null ? "" : field.group(1).toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Returns where the student keeps each of the model's numbers, if their names tell: m may be missionaries. */
    private static List<Integer> placesByName(List<String> own, List<String> model) {
        List<Integer> places = model.stream().map(own::indexOf).distinct().toList();
        return model.contains("") || places.contains(-1) || places.size() < model.size() ? List.of() : places;
    }

    Score of(Pair from, int ownState, int modelState) {
        int shape = 0;
        while (shape <= MOVES_AHEAD && own.shapes[shape][ownState] == model.shapes[shape][modelState]) {
            shape++;
        }
        return new Score(
                shape,
                agreement(own.numbers(ownState), model.numbers(modelState)),
                agreement(own.changes(from.own(), ownState), model.changes(from.model(), modelState)));
    }

    /** Counts the numbers that agree in place, and adds those other than 0 that agree anywhere. */
    private static int agreement(int[] one, int[] other) {
        return (int) (IntStream.range(0, Math.min(one.length, other.length))
                        .filter(at -> one[at] == other[at])
                        .count()
                + Arrays.stream(one)
                        .distinct()
                        .filter(value -> value != 0 && Arrays.stream(other).anyMatch(same -> same == value))
                        .count());
    }

    private static final class Features {
        private static final int MOST_NUMBERS = 32;

        private final Side side;

        /** Which numbers of a state's text to take, in order. If there are none, it takes all. */
        private final List<Integer> places;

        private final Map<Integer, int[]> numbers = new HashMap<>();

        /** For each number of moves ahead, a hash of how the graph branches from each state. */
        private final long[][] shapes = new long[MOVES_AHEAD + 1][];

        Features(Side side, List<Integer> places) {
            this.side = side;
            this.places = places;
            int size = side.graph().size();
            shapes[0] = IntStream.range(0, size)
                    .mapToLong(state -> side.graph().isGoal(state) ? 1 : 2)
                    .toArray();
            int[][] next = new int[size][];
            Arrays.setAll(
                    next,
                    state -> side.edges(state)
                            .map(side.graph()::target)
                            .filter(to -> to != state
                                    && (side.graph().isGoal(to)
                                            || side.edges(to).findAny().isPresent()))
                            .distinct()
                            .toArray());
            for (int ahead = 1; ahead <= MOVES_AHEAD; ahead++) {
                long[] nearer = shapes[ahead - 1];
                shapes[ahead] = IntStream.range(0, size)
                        .mapToLong(state -> new SplittableRandom(31 * nearer[state]
                                        + Arrays.stream(next[state])
                                                .mapToLong(to -> nearer[to])
                                                .sum())
                                .nextLong())
                        .toArray();
            }
        }

        int[] numbers(int state) {
            return numbers.computeIfAbsent(state, _ -> {
                int[] all = NUMBER.matcher(side.labels().get(state))
                        .results()
                        .limit(MOST_NUMBERS)
                        .mapToInt(number -> Integer.parseInt(number.group()))
                        .toArray();
                return places.isEmpty()
                        ? all
                        : places.stream()
                                .mapToInt(at -> at < all.length ? all[at] : 0)
                                .toArray();
            });
        }

        int[] changes(int from, int to) {
            int[] before = numbers(from);
            int[] after = numbers(to);
            return IntStream.range(0, Math.min(before.length, after.length))
                    .map(at -> Math.abs(after[at] - before[at]))
                    .toArray();
        }
    }
}
