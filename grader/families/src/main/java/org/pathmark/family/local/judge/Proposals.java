package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.WalkTrial;

/** What an annealer did with the proposals of a script. */
final class Proposals {
    /** The chance that one test fails a right solution. A key has 18 such tests, against a budget of one in a million. */
    private static final double FALSE_ALARM = 1e-8;

    /** One proposal, made from a state of some energy. */
    record Proposal(double from, double rise, double temperature, boolean accepted) {}

    /** The proposals with one Δ at one temperature. */
    record Group(double rise, double temperature, int accepted, int proposed) {
        double expected() {
            return Math.exp(-rise / temperature);
        }

        double rate() {
            return (double) accepted / proposed;
        }

        boolean isOff() {
            return !fits(expected());
        }

        /** Makes the exact two-sided test of this count under an acceptance probability. */
        boolean fits(double probability) {
            BinomialDistribution binomial = BinomialDistribution.of(proposed, Math.min(1, probability));
            return 2 * Math.min(binomial.cumulativeProbability(accepted), binomial.survivalProbability(accepted - 1))
                    >= FALSE_ALARM;
        }
    }

    private final List<Proposal> all = new ArrayList<>();
    private final double firstTemperature;
    private final int states;

    /** Takes the calls that count in each walk, none of which may be its last. */
    Proposals(WalkTrial trial, List<ReplayedWalk> walks, int[] calls) {
        double[] rises = ((ScriptedLandscape) trial.landscapeData()).rises();
        states = rises.length + 1;
        firstTemperature = trial.temperatures()[0];
        for (ReplayedWalk walk : walks) {
            for (int call : calls) {
                all.add(new Proposal(
                        walk.at(call).energy(), rises[call], trial.temperatures()[call], walk.movedOn(call)));
            }
        }
    }

    List<Proposal> all() {
        return all;
    }

    /** Returns how many states one walk can visit. */
    int states() {
        return states;
    }

    double firstTemperature() {
        return firstTemperature;
    }

    /** Groups those that were worse, the hottest first, and adds the tally of earlier rounds. */
    List<Group> uphill(List<Integer> earlier) {
        List<Group> groups = new ArrayList<>();
        all.stream().filter(proposal -> proposal.rise() > 0).forEach(proposal -> count(proposal, groups));
        groups.sort(Comparator.comparingDouble(Group::temperature).reversed().thenComparingDouble(Group::rise));
        List<Integer> pooled = Tallies.pool(tally(groups), earlier);
        return IntStream.range(0, groups.size())
                .mapToObj(at -> new Group(
                        groups.get(at).rise(),
                        groups.get(at).temperature(),
                        pooled.get(2 * at),
                        pooled.get(2 * at + 1)))
                .toList();
    }

    private static void count(Proposal proposal, List<Group> groups) {
        int accepted = proposal.accepted() ? 1 : 0;
        for (int at = groups.size() - 1; at >= 0; at--) {
            Group group = groups.get(at);
            if (group.rise() == proposal.rise() && group.temperature() == proposal.temperature()) {
                groups.set(
                        at,
                        new Group(
                                group.rise(), group.temperature(), group.accepted() + accepted, group.proposed() + 1));
                return;
            }
        }
        groups.add(new Group(proposal.rise(), proposal.temperature(), accepted, 1));
    }

    static List<Integer> tally(List<Group> groups) {
        return groups.stream()
                .flatMap(group -> Stream.of(group.accepted(), group.proposed()))
                .toList();
    }
}
