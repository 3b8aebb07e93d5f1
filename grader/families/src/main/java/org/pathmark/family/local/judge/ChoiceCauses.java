package org.pathmark.family.local.judge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathmark.family.local.judge.ClimbModel.Mistake;
import org.pathmark.family.local.judge.ClimbModel.Variant;

/**
 * Finds the fewest mistakes, two at most, that account for every choice that a climb was seen to make. Where several
 * sets do, only what they agree on is named.
 */
final class ChoiceCauses {
    private static final Map<Variant, List<Integer>> USUAL_AMOUNTS = Map.of(
            Variant.MOST_NEIGHBORS, List.of(3, 4, 5, 8, 10, 16, 20, 25, 30, 32, 50, 64, 100, 128, 256, 500, 1000),
            Variant.INITIAL_BEST, List.of(100, 1000, Integer.MAX_VALUE));

    private static final int TEXTBOOK_LIMIT = 100;

    private final List<ClimbModel> models;

    ChoiceCauses(List<Choice> choices) {
        Map<Boolean, List<Choice>> byRightness =
                choices.stream().collect(Collectors.partitioningBy(ClimbModel.RIGHT::allows));
        List<Choice> wrong = requireNonNull(byRightness.get(false));
        // Most models fail on a wrong choice among few neighbours, so those are tried first.
        List<Choice> ordered = Stream.of(wrong, requireNonNull(byRightness.get(true)))
                .flatMap(part -> part.stream().sorted(Comparator.comparingInt(choice -> choice.around().length)))
                .toList();
        models = wrong.isEmpty() ? List.of() : fit(candidates(choices, wrong), ordered);
    }

    boolean fits() {
        return !models.isEmpty();
    }

    boolean mayBe(WalkCause cause) {
        return models.stream()
                .flatMap(model -> model.mistakes().stream())
                .anyMatch(mistake -> mistake.variant().cause == cause);
    }

    /** Returns the causes of one choice, which are none if it is right. */
    List<WalkCause> of(Choice choice) {
        if (ClimbModel.RIGHT.allows(choice)) {
            return List.of();
        }
        return models.stream()
                .filter(model -> model.allows(choice))
                .map(model -> causes(model, choice))
                .reduce((one, other) -> one.stream().filter(other::contains).toList())
                .orElse(List.of());
    }

    /** A mistake explains a choice that it would make alone, or else one that takes both. */
    private static List<WalkCause> causes(ClimbModel model, Choice choice) {
        List<Mistake> needed = model.mistakes().stream()
                .filter(mistake -> !model.without(mistake).allows(choice))
                .toList();
        return (needed.isEmpty() ? model.mistakes() : needed)
                .stream().map(mistake -> mistake.variant().cause).toList();
    }

    private static List<ClimbModel> fit(List<Mistake> candidates, List<Choice> choices) {
        List<ClimbModel> singles = new ArrayList<>();
        List<ClimbModel> pairs = new ArrayList<>();
        for (int one = 0; one < candidates.size(); one++) {
            singles.add(new ClimbModel(List.of(candidates.get(one))));
            for (Mistake other : candidates.subList(0, one)) {
                if (other.variant().cause != candidates.get(one).variant().cause) {
                    pairs.add(new ClimbModel(List.of(other, candidates.get(one))));
                }
            }
        }
        // Taking any better neighbour covers several mistakes that say more, so it is the last resort.
        for (boolean vague : List.of(false, true)) {
            for (List<ClimbModel> models : List.of(singles, pairs)) {
                List<ClimbModel> fitting = models.stream()
                        .filter(model -> model.mistakes().contains(new Mistake(Variant.ANY_BETTER, 0)) == vague)
                        .filter(model -> choices.stream().allMatch(model::allows))
                        .toList();
                if (!fitting.isEmpty()) {
                    return fitting;
                }
            }
        }
        return List.of();
    }

    /** A cap is read off the furthest point at which the climb wrongly stopped. */
    private static List<Mistake> candidates(List<Choice> choices, List<Choice> wrong) {
        boolean limited = choices.stream().anyMatch(choice -> choice.limit() > 0);
        List<Choice> stops =
                wrong.stream().filter(choice -> choice.chosen() == Choice.STOP).toList();
        List<Mistake> candidates = new ArrayList<>();
        for (Variant variant : Variant.values()) {
            List<Integer> amounts = switch (variant) {
                case MOST_MOVES -> greatest(stops.stream().map(Choice::moves));
                case FIXED_LIMIT, CAPPED_LIMIT ->
                    limited
                            ? Stream.concat(
                                            Stream.of(TEXTBOOK_LIMIT),
                                            greatest(stops.stream().map(Choice::sidewaysInARow)).stream())
                                    .distinct()
                                    .toList()
                            : List.of();
                case SHIFTED_LIMIT -> limited ? List.of(-1, 1) : List.of();
                case ZERO_LIMIT, COUNTS_ALL_SIDEWAYS, COUNTS_ALL_MOVES -> limited ? List.of(0) : List.of();
                default -> USUAL_AMOUNTS.getOrDefault(variant, List.of(0));
            };
            amounts.forEach(amount -> candidates.add(new Mistake(variant, amount)));
        }
        return candidates;
    }

    private static List<Integer> greatest(Stream<Integer> counts) {
        return counts.filter(made -> made > 0).max(Integer::compare).stream().toList();
    }
}
