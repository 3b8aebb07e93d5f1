package org.pathmark.similarity;

import static java.util.Comparator.comparingInt;
import static org.pathmark.similarity.FingerprintIndex.common;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The signatures of one class's submissions, less the starter's fingerprints. Pairs are ranked by the fingerprints that
 * few have. Code that more have together makes a {@link Group}.
 */
public final class Comparison {
    /** A fingerprint says nothing about a pair once a tenth of the class has it, and more than a handful. */
    private static final int FEWEST_HOLDERS = 5;

    /** This also keeps the work in step with the size of the class. */
    private static final int MOST_HOLDERS = 100;

    /** A share is taken of at least so many, so that a few lines in common are never all of a submission. */
    private static final int LEAST_SIZE = 25;

    static final double LEAST_SHARE = 0.25;

    /**
     * Two that are alike, by their places in the lists that were given.
     *
     * @param share the part of the smaller one's fingerprints that the other has too
     */
    public record Match(int one, int other, int shared, double share) {}

    private final Set<Integer> starter;
    private final FingerprintIndex index;

    /** The fingerprints from this one on are too common to say anything about a pair. */
    private final int firstCommon;

    private final List<Group> groups;
    private final ListMultimap<Integer, Group> groupsByMember = ArrayListMultimap.create();

    public Comparison(List<int[]> submissions, int[] starter) {
        this.starter = Set.copyOf(Ints.asList(starter));
        index = new FingerprintIndex(
                submissions.stream().map(this::beyondStarter).toList());
        firstCommon = index.firstHeldBy(Math.clamp(submissions.size() / 10, FEWEST_HOLDERS, MOST_HOLDERS) + 1);
        groups = new GroupSearch(index)
                .all().stream()
                        .filter(group -> group.members().size() >= Group.FEWEST || areTwins(group))
                        .toList();
        groups.forEach(group -> group.members().forEach(member -> groupsByMember.put(member, group)));
    }

    /** Two that are the same throughout are a pair, however common each of their fingerprints is. */
    private boolean areTwins(Group two) {
        int[] own = index.prints[two.members().getFirst()];
        return own.length >= LEAST_SIZE
                && Arrays.equals(own, index.prints[two.members().getLast()]);
    }

    private int[] beyondStarter(int[] hashes) {
        return Arrays.stream(hashes).filter(hash -> !isStarters(hash)).toArray();
    }

    public boolean isStarters(int hash) {
        return starter.contains(hash);
    }

    static double share(long shared, int size) {
        return (double) shared / Math.max(LEAST_SIZE, size);
    }

    /** Tells, by its hash, whether two submissions' having a fingerprint says anything. A place may be that of none. */
    public IntPredicate telling(int one, int other) {
        IntPredicate grouped = inGroupOf(one, other);
        return hash ->
                Arrays.stream(index.numbersOf(hash)).anyMatch(print -> print < firstCommon || grouped.test(print));
    }

    private IntPredicate inGroupOf(int one, int other) {
        List<Group> both = groupsByMember.get(one).stream()
                .filter(group -> group.hasMember(other))
                .toList();
        return print -> both.stream().anyMatch(group -> group.hasPrint(print));
    }

    /** Returns the groups of three or more, those that share the most code first. */
    public List<Group> groups() {
        return groups.stream()
                .filter(group -> group.members().size() >= Group.FEWEST)
                .sorted(comparingInt((Group group) -> -group.prints().size())
                        .thenComparing(group -> group.members().getFirst()))
                .toList();
    }

    /** Returns the pairs of submissions that are alike, but for those that their group accounts for. */
    public Stream<Match> pairs() {
        int[][] rare = Stream.of(index.prints)
                .map(own -> Arrays.copyOf(own, FingerprintIndex.below(own, firstCommon)))
                .toArray(int[][]::new);
        Tally tally = new Tally(rare.length);
        Stream<Match> twins = groups.stream()
                .filter(group -> group.members().size() < Group.FEWEST)
                .map(two -> new Match(
                        two.members().getFirst(),
                        two.members().getLast(),
                        two.prints().size(),
                        1));
        return Stream.concat(
                twins,
                IntStream.range(0, rare.length)
                        .boxed()
                        .flatMap(one -> matches(
                                one, rare[one].length, tally.of(index.holders, rare[one], one + 1, rare.length), rare))
                        .filter(match -> isBeyondGroups(match, rare[match.one()], rare[match.other()])));
    }

    private boolean isBeyondGroups(Match match, int[] one, int[] other) {
        return groupsByMember.get(match.one()).stream().noneMatch(group -> group.hasMember(match.other()))
                || share(
                                common(one, other)
                                        .filter(inGroupOf(match.one(), match.other())
                                                .negate())
                                        .count(),
                                Math.min(one.length, other.length))
                        >= LEAST_SHARE;
    }

    /** Returns the submissions that are like a public solution. Here nothing is too common: a whole class can copy it. */
    public Stream<Match> like(int solution, int[] hashes) {
        return matches(
                solution,
                beyondStarter(hashes).length,
                new Tally(index.prints.length).of(index.holders, index.numbersOf(hashes)),
                index.prints);
    }

    private static Stream<Match> matches(int one, int size, Tally shared, int[][] others) {
        // The tally is read to its end here, since the next submission counts in it too.
        return Arrays.stream(shared.atLeast(LEAST_SHARE * LEAST_SIZE))
                .mapToObj(other -> new Match(
                        one,
                        other,
                        shared.count(other),
                        share(shared.count(other), Math.min(size, others[other].length))))
                .filter(match -> match.share() >= LEAST_SHARE)
                .toList()
                .stream();
    }
}
