package org.pathmark.family.local.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pathmark.api.Step;
import org.pathmark.authoring.Subset;
import org.pathmark.build.AuthoringException;
import org.pathmark.family.local.run.SubsetLandscape;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.GraphBuilder;

/** Turns an author's subsets into plain data. */
final class SubsetConverter {
    /** A climb looks at every item for each of about as many moves. */
    private static final int MOST_ITEMS = 500;

    /** Terms are rounded to multiples of this, so that a double holds every sum up to {@link #HIGHEST} exactly. */
    private static final double GRAIN = 0x1p-16;

    private static final double HIGHEST = 1e10;

    private SubsetConverter() {}

    static SubsetLandscape of(String site, Subset subset) {
        String subject = "The Subset of the site \"" + site + "\" ";
        int size = subset.items().size();
        if (size < 1 || size > MOST_ITEMS) {
            throw new AuthoringException(
                    subject + "has " + Words.count(size, "item") + ". Give it from 1 to " + MOST_ITEMS + ".");
        }
        int[] weights = subset.items().stream().mapToInt(Subset.Item::weight).toArray();
        long weight = Arrays.stream(weights).asLongStream().sum();
        if (subset.capacity() < 0
                || subset.penalty() < 0
                || Arrays.stream(weights).anyMatch(each -> each < 0)) {
            throw new AuthoringException(subject + "has a negative weight, capacity or penalty. Make each 0 or more.");
        }
        double[] terms = subset.items().stream()
                .mapToDouble(item -> rounded(item.energy()))
                .toArray();
        double[] all = DoubleStream.concat(
                        Arrays.stream(terms), subset.pairs().stream().mapToDouble(pair -> rounded(pair.energy())))
                .toArray();
        double highest =
                Arrays.stream(all).map(Math::abs).sum() + subset.penalty() * Math.max(0, weight - subset.capacity());
        if (weight > Integer.MAX_VALUE || !(highest <= HIGHEST)) {
            throw new AuthoringException(subject
                    + "has numbers that are too large or are not finite. Scale them so that no energy passes 10^10, and"
                    + " the sum of the weights fits an int.");
        }
        return new SubsetLandscape(
                Arrays.stream(all).map(term -> Math.max(0, -term)).sum(),
                terms,
                pairs(subject, subset),
                weights,
                subset.capacity(),
                rounded(subset.penalty()));
    }

    private static Graph pairs(String subject, Subset subset) {
        int size = subset.items().size();
        List<List<Step<Integer>>> partners = IntStream.range(0, size)
                .<List<Step<Integer>>>mapToObj(_ -> new ArrayList<>())
                .toList();
        for (Subset.Pair pair : subset.pairs()) {
            int one = pair.one();
            int other = pair.other();
            if (one == other || Math.min(one, other) < 0 || Math.max(one, other) >= size) {
                throw new AuthoringException(subject + "pairs item " + one + " with item " + other
                        + ". A pair is two different items, numbered from 0 to " + (size - 1) + ".");
            }
            partners.get(one).add(new Step<>(other, rounded(pair.energy())));
            partners.get(other).add(new Step<>(one, rounded(pair.energy())));
        }
        GraphBuilder<Integer> listing = new GraphBuilder<>();
        IntStream.range(0, size).forEach(listing::number);
        listing.expandWhile(() -> true, partners::get);
        return listing.graph(_ -> false);
    }

    private static double rounded(double term) {
        return GRAIN * Math.rint(term / GRAIN);
    }
}
