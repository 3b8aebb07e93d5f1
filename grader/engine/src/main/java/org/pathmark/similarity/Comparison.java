package org.pathmark.similarity;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The signatures of one class's submissions, less the starter's fingerprints and those that much of the class shares. */
public final class Comparison {
    /** A fingerprint says nothing once a tenth of the class has it, though a handful may always be a ring. */
    private static final int FEWEST_HOLDERS = 5;

    /** This also keeps the work in step with the size of the class. */
    private static final int MOST_HOLDERS = 100;

    /** A share is taken of at least so many, so that a few lines in common are never all of a submission. */
    private static final int LEAST_SIZE = 25;

    private static final double LEAST_SHARE = 0.25;

    /**
     * Two that are alike, by their places in the lists that were given.
     *
     * @param share the part of the smaller one's fingerprints that the other has too
     */
    public record Match(int one, int other, int shared, double share) {}

    private final List<int[]> submissions;
    private final Set<Integer> starter;
    private final ListMultimap<Integer, Integer> holders = ArrayListMultimap.create();
    private final int mostHolders;

    public Comparison(List<int[]> submissions, int[] starter) {
        this.starter = Set.copyOf(Ints.asList(starter));
        this.submissions = submissions.stream().map(this::beyondStarter).toList();
        mostHolders = Ints.constrainToRange(submissions.size() / 10, FEWEST_HOLDERS, MOST_HOLDERS);
        for (int at = 0; at < submissions.size(); at++) {
            for (int hash : this.submissions.get(at)) {
                holders.put(hash, at);
            }
        }
    }

    private int[] beyondStarter(int[] hashes) {
        return Arrays.stream(hashes).filter(hash -> !starter.contains(hash)).toArray();
    }

    /** Tells whether two submissions' having a fingerprint says anything. */
    public boolean isTelling(int hash) {
        return !isStarters(hash) && holders.get(hash).size() <= mostHolders;
    }

    public boolean isStarters(int hash) {
        return starter.contains(hash);
    }

    /** Returns the pairs of submissions that are alike. */
    public Stream<Match> pairs() {
        List<int[]> telling = submissions.stream()
                .map(hashes -> Arrays.stream(hashes).filter(this::isTelling).toArray())
                .toList();
        return IntStream.range(0, telling.size())
                .boxed()
                .flatMap(one -> matches(one, telling.get(one), telling).filter(match -> match.one() < match.other()));
    }

    /** Returns the submissions that are like a public solution. Here nothing is too common: a whole class can copy it. */
    public Stream<Match> like(int solution, int[] hashes) {
        return matches(solution, beyondStarter(hashes), submissions);
    }

    private Stream<Match> matches(int one, int[] hashes, List<int[]> others) {
        Multiset<Integer> shared = HashMultiset.create();
        Arrays.stream(hashes).forEach(hash -> shared.addAll(holders.get(hash)));
        return shared.elementSet().stream()
                .map(other -> new Match(
                        one,
                        other,
                        shared.count(other),
                        (double) shared.count(other)
                                / Math.max(LEAST_SIZE, Math.min(hashes.length, others.get(other).length))))
                .filter(match -> match.share() >= LEAST_SHARE);
    }
}
