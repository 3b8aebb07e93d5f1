package org.pathmark.similarity;

import static java.util.Comparator.comparingInt;
import static org.pathmark.similarity.FingerprintIndex.common;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Finds submissions that share code together, however many they are. Counting a fingerprint's holders cannot tell copying
 * from the textbook, but their identity can: honest work has each common fingerprint in common with different people,
 * and copies have many in common with the same people.
 */
final class GroupSearch {
    /** About 45 instructions, or five lines. */
    private static final int LEAST_SHARED = 15;

    private static final double NEARLY_ALL = 0.9;

    /** More than two of three, so that what a pair shares is not taken for a third one's too. */
    private static final double MOST = 0.7;

    private final FingerprintIndex index;
    private final Tally prints;
    private final Tally submissions;

    GroupSearch(FingerprintIndex index) {
        this.index = index;
        prints = new Tally(index.holders.length);
        submissions = new Tally(index.prints.length);
    }

    /** Returns the groups of two or more near copies, and then those of three or more that share a passage. */
    List<Group> all() {
        List<Group> groups = new ArrayList<>(nearCopies());
        for (Group passage : passages()) {
            if (groups.stream().noneMatch(group -> covers(group, passage))) {
                groups.add(passage);
            }
        }
        return groups;
    }

    /** Some of a group make one of their own only if they share much more. */
    private static boolean covers(Group one, Group other) {
        return other.members().stream().allMatch(one::hasMember)
                && other.share()
                                * other.prints().stream()
                                        .filter(print -> !one.hasPrint(print))
                                        .count()
                        < Comparison.LEAST_SHARE * other.prints().size();
    }

    /**
     * Each submission joins the first earlier one that it nearly equals. Two such have one of their rarest tenth of
     * fingerprints in common (Chaudhuri, Ganti and Kaushik's prefix filter), so only those are looked up.
     */
    private List<Group> nearCopies() {
        ListMultimap<Integer, Integer> firstsByPrint = ArrayListMultimap.create();
        ListMultimap<Integer, Integer> copies = ArrayListMultimap.create();
        for (int at = 0; at < index.prints.length; at++) {
            int[] own = index.prints[at];
            if (own.length >= LEAST_SHARED) {
                int[] rarest = Arrays.copyOf(own, own.length - (int) (NEARLY_ALL * own.length) + 1);
                BitSet candidates = new BitSet();
                Arrays.stream(rarest).forEach(print -> firstsByPrint.get(print).forEach(candidates::set));
                int first = candidates.stream()
                        .filter(other -> areNearlyEqual(own, index.prints[other]))
                        .findFirst()
                        .orElse(at);
                copies.put(first, at);
                if (first == at) {
                    Arrays.stream(rarest).forEach(print -> firstsByPrint.put(print, first));
                }
            }
        }
        return copies.asMap().values().stream()
                .filter(members -> members.size() > 1)
                .map(members -> group(Ints.toArray(members)))
                .toList();
    }

    private static boolean areNearlyEqual(int[] one, int[] other) {
        double mayLack = one.length - NEARLY_ALL * Math.max(one.length, other.length);
        for (int at = 0, theirs = 0; at < one.length && mayLack >= 0; at++) {
            while (theirs < other.length && other[theirs] < one[at]) {
                theirs++;
            }
            mayLack -= theirs < other.length && other[theirs] == one[at] ? 0 : 1;
        }
        return mayLack >= 0;
    }

    /** A passage is many fingerprints that most holders of one fingerprint have, and no more than twice as many have in all. */
    private List<Group> passages() {
        List<Group> groups = new ArrayList<>();
        BitSet used = new BitSet();
        int rarest = index.firstHeldBy(Group.FEWEST);
        for (int print = index.holders.length - 1; print >= rarest; print = used.previousClearBit(print - 1)) {
            int[] holders = index.holders[print];
            int most = (int) Math.ceil(MOST * holders.length);
            int[] passage = Arrays.stream(prints.of(
                                    index.prints,
                                    holders,
                                    index.firstHeldBy(Math.max(most, Group.FEWEST)),
                                    index.firstHeldBy(2 * holders.length + 1))
                            .atLeast(most))
                    .filter(each -> !used.get(each))
                    .toArray();
            if (passage.length >= LEAST_SHARED) {
                Arrays.stream(passage).forEach(used::set);
                settled(submissions.of(index.holders, passage).atLeast(MOST * passage.length))
                        .ifPresent(groups::add);
            }
        }
        return groups.stream()
                .filter(group -> group.share() >= Comparison.LEAST_SHARE)
                .sorted(comparingInt(group -> -group.members().size()))
                .toList();
    }

    /** Leaves out whoever has only a small part of what the others share, and so may have met it by chance. */
    private Optional<Group> settled(int[] members) {
        if (members.length < Group.FEWEST) {
            return Optional.empty();
        }
        int[] shared = prints.of(index.prints, members).atLeast(MOST * members.length);
        int[] kept = Arrays.stream(members)
                .filter(member -> common(shared, index.prints[member]).count() >= MOST * shared.length)
                .toArray();
        return kept.length == members.length ? Optional.of(group(members)) : settled(kept);
    }

    private Group group(int[] members) {
        int[] shared = prints.of(index.prints, members).atLeast(MOST * members.length);
        return new Group(
                Ints.asList(members),
                Ints.asList(shared),
                Quantiles.median()
                        .compute(Arrays.stream(members)
                                .mapToObj(member -> index.prints[member])
                                .mapToDouble(own ->
                                        Comparison.share(common(own, shared).count(), own.length))
                                .toArray()));
    }
}
