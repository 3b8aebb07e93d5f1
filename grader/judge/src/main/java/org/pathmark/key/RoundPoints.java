package org.pathmark.key;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Shares points out by weight in round numbers, which add up to the whole exactly. All points are in hundredths. */
public final class RoundPoints {
    private static final int[] STEPS = {100, 50, 25, 10, 5};

    /** How far a case may be from its exact share, as a part of that share. */
    private static final double NEAR = 0.2;

    /** The same for the visible and hidden totals, so that any from 0.75 up can be whole. */
    private static final double TOTAL_NEAR = 1.0 / 3;

    /** Equal weights come out of an earlier sharing a little apart. */
    private static final double ALIKE = 1.03;

    /** Like cases that cannot be equal should differ by no more than 0.7 and 0.8 do. */
    private static final double CLOSE = 1.15;

    private RoundPoints() {}

    /** Returns equal shares, as far as round numbers allow. */
    public static int[] equally(int count, int total) {
        return share(IntStream.range(0, count).mapToDouble(_ -> 1).toArray(), new boolean[count], total, 0);
    }

    /**
     * Returns the points of some cases by id, weighing each by the points that it has.
     *
     * @param essential the ids of cases that together keep their share, to the percent below
     */
    static Map<String, Integer> of(List<Case> cases, Set<String> essential, int total) {
        List<Case> counted =
                cases.stream().filter(subject -> subject.hundredths() > 0).toList();
        List<Case> hidden = counted.stream().filter(Case::hidden).toList();
        List<Case> visible =
                counted.stream().filter(subject -> !subject.hidden()).toList();
        Map<String, Integer> points = new HashMap<>();
        cases.forEach(subject -> points.put(subject.id(), 0));
        if (!counted.isEmpty() && total > 0) {
            int hiddenTotal = visible.isEmpty() ? total : hiddenTotal(total * weight(hidden) / weight(counted), total);
            int kept = put(points, hidden, essential, hiddenTotal, hiddenTotal * essentialShare(hidden, essential));
            put(points, visible, essential, total - hiddenTotal, total * essentialShare(counted, essential) - kept);
        }
        return points;
    }

    static double weight(List<Case> cases) {
        return cases.stream().mapToDouble(Case::hundredths).sum();
    }

    private static double essentialShare(List<Case> cases, Set<String> essential) {
        double weight = weight(cases.stream()
                .filter(subject -> essential.contains(subject.id()))
                .toList());
        return weight == 0 ? 0 : Math.floor(100 * weight / weight(cases)) / 100;
    }

    private static int hiddenTotal(double exact, int total) {
        for (int step : STEPS) {
            int round = (int) Math.round(exact / step) * step;
            if (Math.abs(round - exact) <= TOTAL_NEAR * Math.min(exact, total - exact)) {
                return round;
            }
        }
        return (int) Math.round(exact);
    }

    /** Returns what the essential cases got. */
    private static int put(Map<String, Integer> points, List<Case> cases, Set<String> ids, int total, double least) {
        boolean[] essential = new boolean[cases.size()];
        for (int at = 0; at < essential.length; at++) {
            essential[at] = ids.contains(cases.get(at).id());
        }
        int[] shares = share(cases.stream().mapToDouble(Case::hundredths).toArray(), essential, total, least);
        for (int at = 0; at < shares.length; at++) {
            points.put(cases.get(at).id(), shares[at]);
        }
        return sum(shares, essential);
    }

    /** Takes the coarsest step that keeps every share near and like weights equal, or else close, or else only near. */
    private static int[] share(double[] weights, boolean[] essential, int total, double least) {
        List<int[]> near = IntStream.of(STEPS)
                .filter(step -> total % step == 0)
                .mapToObj(step -> inSteps(weights, essential, total, least, step))
                .filter(shares -> isNear(weights, shares, total))
                .toList();
        return near.stream()
                .filter(shares -> treatsAlike(weights, shares, 1))
                .findFirst()
                .or(() -> near.stream()
                        .filter(shares -> treatsAlike(weights, shares, CLOSE))
                        .findFirst())
                .or(() -> near.stream().findFirst())
                .orElseGet(() -> inSteps(weights, essential, total, least, 1));
    }

    private static int[] inSteps(double[] weights, boolean[] essential, int total, double least, int step) {
        int[] shares = new int[weights.length];
        int[] all = IntStream.range(0, weights.length).toArray();
        int[] first = IntStream.of(all).filter(at -> essential[at]).toArray();
        apportion(weights, all, total, step, shares);
        if (first.length > 0 && first.length < all.length && sum(shares, essential) < least) {
            int kept = Math.min(total, (int) Math.ceil(least / step) * step);
            apportion(weights, first, kept, step, shares);
            apportion(weights, IntStream.of(all).filter(at -> !essential[at]).toArray(), total - kept, step, shares);
        }
        return shares;
    }

    /** Shares among some places by the method of largest remainders. */
    private static void apportion(double[] weights, int[] places, int total, int step, int[] shares) {
        double weightOfStep =
                IntStream.of(places).mapToDouble(at -> weights[at]).sum() * step / total;
        int left = total;
        for (int at : places) {
            shares[at] = ((int) (weights[at] / weightOfStep)) * step;
            left -= shares[at];
        }
        IntStream.of(places)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> (double) shares[at] / step - weights[at] / weightOfStep))
                .limit(left / step)
                .toList()
                .forEach(at -> shares[at] += step);
    }

    private static int sum(int[] shares, boolean[] counted) {
        return IntStream.range(0, shares.length)
                .map(at -> counted[at] ? shares[at] : 0)
                .sum();
    }

    private static boolean isNear(double[] weights, int[] shares, int total) {
        double perWeight = total / DoubleStream.of(weights).sum();
        return IntStream.range(0, shares.length)
                .allMatch(at -> Math.abs(shares[at] - perWeight * weights[at]) <= NEAR * perWeight * weights[at]);
    }

    private static boolean treatsAlike(double[] weights, int[] shares, double ratio) {
        List<Integer> order = IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> weights[at]))
                .toList();
        return IntStream.range(1, order.size())
                .allMatch(at -> weights[order.get(at)] > ALIKE * weights[order.get(at - 1)]
                        || Math.max(shares[order.get(at)], shares[order.get(at - 1)])
                                <= ratio * Math.min(shares[order.get(at)], shares[order.get(at - 1)]));
    }
}
