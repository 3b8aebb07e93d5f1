package org.pathmark.family;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.pathmark.family.annealer.run.EnergyTrial;
import org.pathmark.family.annealer.run.MoveGraph;
import org.pathmark.family.annealer.run.NeighborTrial;
import org.pathmark.family.annealer.run.Proposal;
import org.pathmark.family.annealer.run.Runs;
import org.pathmark.family.annealer.run.ScheduleTrial;
import org.pathmark.family.heuristic.run.Estimates;
import org.pathmark.family.local.run.WalkEvidence;
import org.pathmark.family.local.run.WalkTrace;
import org.pathmark.family.problem.run.ExploredGraph;
import org.pathmark.family.problem.run.ListedProblem;
import org.pathmark.family.search.run.Questions;
import org.pathmark.family.search.run.SearchEvidence;
import org.pathmark.family.search.run.SearchTrace;
import org.pathmark.wire.Ending;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** Damages sound evidence a little, so that the damage gets past the first checks. */
public final class Mangler {
    private Mangler() {}

    public static Evidence mangle(Evidence evidence, Random random) {
        if (evidence instanceof Estimates estimates) {
            return new Estimates(
                    mangle(estimates.values(), random), mangle(estimates.again(), random), estimates.violation());
        }
        if (evidence instanceof ExploredGraph explored) {
            return new ExploredGraph(mangle(explored.graph(), random), mangle(explored.cells(), random));
        }
        if (evidence instanceof ListedProblem listed) {
            return new ListedProblem(mangle(listed.graph(), random), mangle(listed.labels(), random), listed.faults());
        }
        if (evidence instanceof SearchEvidence searches) {
            return new SearchEvidence(searches.searches().stream()
                    .map(search -> new SearchTrace(
                            mangle(search.ending(), random),
                            mangle(search.trace(), random),
                            mangle(search.path(), random),
                            random.nextLong(),
                            mangle(search.returns(), random),
                            new Questions(random.nextLong(), random.nextLong())))
                    .toList());
        }
        if (evidence instanceof NeighborTrial.Result moves) {
            return new NeighborTrial.Result(
                    moves.proposals().stream()
                            .map(move -> new Proposal(
                                    seldom(move.given(), random),
                                    seldom(move.afterwards(), random),
                                    seldom(move.returned(), random)))
                            .toList(),
                    mangle(moves.runs(), random));
        }
        if (evidence instanceof MoveGraph graph) {
            return new MoveGraph(
                    graph.moves().stream().map(moves -> seldom(moves, random)).toList());
        }
        if (evidence instanceof EnergyTrial.Result energies) {
            return new EnergyTrial.Result(mangle(energies.energies(), random), random.nextBoolean());
        }
        if (evidence instanceof ScheduleTrial.Result schedule) {
            return new ScheduleTrial.Result(
                    mangle(schedule.temperatures(), random), mangle(schedule.runs(), random), true, false);
        }
        return new WalkEvidence(
                ((WalkEvidence) evidence)
                        .walks().stream()
                                .map(walk -> new WalkTrace(
                                        mangle(walk.ending(), random),
                                        mangle(walk.calls(), random),
                                        mangle(walk.origin(), random),
                                        mangle(walk.move(), random)))
                                .toList(),
                ((WalkEvidence) evidence).round());
    }

    private static Runs mangle(Runs runs, Random random) {
        return new Runs(
                runs.best().stream().map(best -> seldom(best, random)).toList(),
                mangle(runs.energies(), random),
                seldom(runs.uphill(), random),
                seldom(runs.accepted(), random));
    }

    /** For one array among many, where damage to any is refused. */
    private static int[] seldom(int[] numbers, Random random) {
        return random.nextInt(30) == 0 ? mangle(numbers, random) : numbers;
    }

    private static Graph mangle(Graph graph, Random random) {
        return new Graph(
                mangle(graph.size(), random),
                mangle(graph.firstEdge(), random),
                mangle(graph.targets(), random),
                mangle(graph.costs(), random),
                mangle(graph.goals(), random));
    }

    private static Labels mangle(Labels labels, Random random) {
        return new Labels(labels.text(), mangle(labels.ends(), random));
    }

    private static Ending mangle(Ending ending, Random random) {
        return random.nextBoolean() ? ending : List.of(Ending.values()).get(random.nextInt(Ending.values().length));
    }

    private static int mangle(int number, Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> random.nextInt();
            case 1, 2 -> random.nextInt(-3, 6);
            default -> number;
        };
    }

    private static double[] mangle(double[] numbers, Random random) {
        double[] odd = {
            Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, Double.MIN_VALUE, -1, 0
        };
        return Arrays.stream(numbers)
                .map(number -> random.nextInt(100) == 0 ? odd[random.nextInt(odd.length)] : number)
                .toArray();
    }

    private static int[] mangle(int[] numbers, Random random) {
        if (random.nextBoolean()) {
            return numbers;
        }
        int[] mangled =
                Arrays.copyOf(numbers, random.nextInt(3) == 0 ? random.nextInt(numbers.length + 4) : numbers.length);
        for (int damage = random.nextInt(4); damage > 0 && mangled.length > 0; damage--) {
            int at = random.nextInt(mangled.length);
            mangled[at] = mangle(mangled[at], random);
        }
        return mangled;
    }
}
