package org.pathmark.web.similar;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.catalog.Sample;
import org.pathmark.similarity.Comparison;
import org.pathmark.similarity.Signature;
import org.pathmark.wire.Program;

/**
 * One assignment's uploads, compared.
 *
 * @param solutions those that come with the assignment
 * @param isGiven tells by its path whether every student gets a class
 */
public record Review(
        List<ComparedSubmission> submissions,
        List<Sample> solutions,
        Predicate<String> isGiven,
        Comparison comparison) {
    private static final int MOST_PAIRS = 1000;

    /** A submission, and either another or a solution that they are like. */
    public record Pair(ComparedSubmission compared, String other, String otherId, int shared, double share) {}

    /** Three or more submissions that share code. */
    public record Ring(List<ComparedSubmission> members, int shared, double share) {
        private static final int MOST_NAMED = 8;

        public String someNames() {
            return members.stream()
                            .limit(MOST_NAMED)
                            .map(ComparedSubmission::names)
                            .collect(joining("; "))
                    + (members.size() > MOST_NAMED ? "; and " + (members.size() - MOST_NAMED) + " more" : "");
        }
    }

    List<Ring> groups() {
        return comparison.groups().stream()
                .map(group -> new Ring(
                        Lists.transform(group.members(), submissions::get),
                        group.prints().size(),
                        group.share()))
                .toList();
    }

    /** Tells whether two uploads' having a fingerprint says anything. */
    IntPredicate telling(long one, long other) {
        List<Long> ids =
                Lists.transform(submissions, compared -> compared.upload().id());
        return comparison.telling(ids.indexOf(one), ids.indexOf(other));
    }

    Signature signature(Sample solution) {
        return Signature.of(new Program(solution.className(), solution.named(), solution.classes()), isGiven);
    }

    /** Returns the pairs that are most alike first. A submission is paired with just the solution that it is most like. */
    List<Pair> pairs(boolean withSolutions) {
        Comparator<Pair> closer = comparingDouble(Pair::share).thenComparingInt(Pair::shared);
        Stream<Pair> classmates = comparison
                .pairs()
                .map(match -> pair(
                        match,
                        submissions.get(match.one()).names(),
                        "" + submissions.get(match.one()).upload().id()));
        Map<Long, Pair> copied = IntStream.range(0, withSolutions ? solutions.size() : 0)
                .boxed()
                .flatMap(at -> comparison
                        .like(at, signature(solutions.get(at)).hashes())
                        .map(match -> pair(
                                match,
                                title(solutions.get(at)),
                                solutions.get(at).name())))
                .collect(toMap(pair -> pair.compared().upload().id(), pair -> pair, BinaryOperator.maxBy(closer)));
        return Stream.concat(classmates, copied.values().stream())
                .collect(Comparators.greatest(
                        MOST_PAIRS,
                        closer.thenComparingLong(
                                        pair -> -pair.compared().upload().id())
                                .thenComparing(Pair::otherId)));
    }

    static String title(Sample solution) {
        return "The assignment's own solution " + solution.name();
    }

    private Pair pair(Comparison.Match match, String other, String otherId) {
        return new Pair(submissions.get(match.other()), other, otherId, match.shared(), match.share());
    }
}
