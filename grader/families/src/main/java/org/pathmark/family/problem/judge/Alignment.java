package org.pathmark.family.problem.judge;

import static java.util.Comparator.comparingInt;
import static org.pathmark.family.problem.judge.PairedRoutes.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pathmark.family.problem.judge.Bisimulation.Classes;
import org.pathmark.family.problem.judge.Likeness.Score;
import org.pathmark.family.problem.judge.PairedRoutes.Move;
import org.pathmark.family.problem.judge.PairedRoutes.Pair;

/**
 * Finds where two problems that are known to differ first do so.
 *
 * <p>With no labels in common, which move stands for which is a guess. Several ways of guessing are tried, and the one
 * that leaves the fewest differences is believed. A move that the rules let a student add or drop is never one.
 */
final class Alignment {
    private static final int MOST_PAIRS = 50_000;
    private static final int MOST_GUESSES = 200_000;

    private static final List<Comparator<Score>> WAYS = List.of(
            comparingInt(Score::values).thenComparingInt(Score::changes).thenComparingInt(Score::shape),
            comparingInt(Score::changes).thenComparingInt(Score::shape).thenComparingInt(Score::values),
            comparingInt(Score::shape).thenComparingInt(Score::changes).thenComparingInt(Score::values));

    /** A pair that disagrees on being a goal, and then has no moves, or else in some of its moves. */
    record Difference(PairedRoutes routes, Pair pair, List<Move> moves) {}

    /** Two edges that may be one move. {@code known} is 1 if their ends are paired already, and −1 if otherwise. */
    private record Guess(int own, int model, int known, Score score, boolean sameCost) {}

    private final Bisimulation classes;
    private final Likeness likeness;
    private final Comparator<Guess> bestFirst;
    private final PairedRoutes routes;
    private final Set<Integer> pairedStates = new HashSet<>(Set.of(0));
    private final List<Difference> differences = new ArrayList<>();
    private long guesses;

    private Alignment(Bisimulation classes, Likeness likeness, Comparator<Score> way) {
        this.classes = classes;
        this.likeness = likeness;
        bestFirst = comparingInt(Guess::known)
                .thenComparing(Guess::score, way)
                .thenComparing(Guess::sameCost)
                .reversed();
        routes = new PairedRoutes(classes.own.side(), classes.model.side());
    }

    /** Returns nothing only if the problems are too large to search. */
    static Optional<Difference> firstDifference(Bisimulation classes) {
        Likeness likeness = new Likeness(classes.own.side(), classes.model.side());
        return WAYS.stream()
                .map(way -> new Alignment(classes, likeness, way).walked())
                .filter(walked -> !walked.differences.isEmpty())
                .min(comparingInt(Alignment::faults))
                .map(walked -> walked.differences.getFirst());
    }

    private Alignment walked() {
        routes.walk(MOST_PAIRS, this::compare);
        return this;
    }

    /** Counts the differences, and the times that one of the student's states is given a further meaning. */
    private int faults() {
        return differences.size() + routes.pairs().size() - pairedStates.size();
    }

    private List<Move> compare(Pair pair) {
        if (routes.disagreesOnGoal(pair)) {
            differences.add(new Difference(routes, pair, List.of()));
            return List.of();
        } else if (classes.alike(pair.own(), pair.model()) || guesses > MOST_GUESSES) {
            return List.of();
        }
        int[] own = distinctEdges(classes.own, pair.own());
        int[] model = distinctEdges(classes.model, pair.model());
        guesses += (own.length + 1L) * (model.length + 1);
        List<Move> moves = guesses > MOST_GUESSES ? List.of() : marked(pair, match(pair, own, model));
        if (moves.stream().anyMatch(Move::differs)) {
            differences.add(new Difference(routes, pair, moves));
        }
        return moves;
    }

    private static int[] distinctEdges(Classes of, int state) {
        Set<List<Integer>> seen = new HashSet<>();
        return of.side()
                .edges(state)
                .filter(edge -> of.side().graph().target(edge) != state
                        && seen.add(List.of(of.side().graph().target(edge), of.ofCosts()[edge])))
                .toArray();
    }

    /** Pairs the likeliest edges first, and leaves the rest of the longer list alone. */
    private List<Move> match(Pair pair, int[] own, int[] model) {
        List<Guess> all = Arrays.stream(own)
                .boxed()
                .flatMap(one -> Arrays.stream(model).mapToObj(other -> guess(pair, one, other)))
                .sorted(bestFirst)
                .toList();
        List<Move> moves = new ArrayList<>();
        Set<Integer> ownTaken = new HashSet<>();
        Set<Integer> modelTaken = new HashSet<>();
        for (Guess guess : all) {
            if (!ownTaken.contains(guess.own()) && modelTaken.add(guess.model())) {
                ownTaken.add(guess.own());
                pairedStates.add(classes.own.side().graph().target(guess.own()));
                moves.add(new Move(guess.own(), guess.model(), false));
            }
        }
        moves.sort(comparingInt(Move::own));
        Arrays.stream(own).filter(ownTaken::add).forEach(edge -> moves.add(new Move(edge, NONE, false)));
        Arrays.stream(model).filter(modelTaken::add).forEach(edge -> moves.add(new Move(NONE, edge, false)));
        return moves;
    }

    private Guess guess(Pair from, int ownEdge, int modelEdge) {
        int own = classes.own.side().graph().target(ownEdge);
        int model = classes.model.side().graph().target(modelEdge);
        int known = routes.has(own, model) ? 1 : pairedStates.contains(own) ? -1 : 0;
        return new Guess(ownEdge, modelEdge, known, likeness.of(from, own, model), sameCost(ownEdge, modelEdge));
    }

    private boolean sameCost(int ownEdge, int modelEdge) {
        return classes.own.ofCosts()[ownEdge] == classes.model.ofCosts()[modelEdge];
    }

    /** A kind of move is accounted for if both sides have it, or if one move of that kind has a partner at its cost. */
    private List<Move> marked(Pair pair, List<Move> moves) {
        Set<Long> ownAccounted = kinds(classes.model, pair.model());
        Set<Long> modelAccounted = kinds(classes.own, pair.own());
        for (Move move : moves) {
            if (move.isPaired() && sameCost(move.own(), move.model())) {
                ownAccounted.add(classes.own.kind(pair.own(), move.own()));
                modelAccounted.add(classes.model.kind(pair.model(), move.model()));
            }
        }
        return moves.stream()
                .map(move -> new Move(
                        move.own(),
                        move.model(),
                        (move.own() != NONE && !ownAccounted.contains(classes.own.kind(pair.own(), move.own())))
                                || (move.model() != NONE
                                        && !modelAccounted.contains(classes.model.kind(pair.model(), move.model())))))
                .filter(move -> move.differs() || move.isPaired())
                .toList();
    }

    private static Set<Long> kinds(Classes of, int state) {
        return of.side()
                .edges(state)
                .mapToObj(edge -> of.kind(state, edge))
                .collect(Collectors.toCollection(() -> new HashSet<>(Set.of(Bisimulation.IGNORED))));
    }
}
