package org.pathmark.family.search.algorithm;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.pathmark.api.DepthLimited;
import org.pathmark.family.search.build.Budget;
import org.pathmark.family.search.build.Budgets;
import org.pathmark.family.search.build.SearchAlgorithm;
import org.pathmark.family.search.build.StepTraps;
import org.pathmark.family.search.build.Trap;
import org.pathmark.family.search.judge.DepthLimitCheck;
import org.pathmark.family.search.judge.LimitMistakes;
import org.pathmark.family.search.judge.MistakePattern;
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.family.search.judge.Theorem;
import org.pathmark.key.Seeds;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;

/** Depth-limited search, which is asked with limits on either side of the shortest path. */
public final class DepthLimitedAlgorithm implements SearchAlgorithm {
    @Override
    public Class<?> contract() {
        return DepthLimited.class;
    }

    @Override
    public Budget budget() {
        return Budgets.WITHIN_LIMIT;
    }

    @Override
    public List<Trap> traps(Seeds seeds) {
        return StepTraps.forDeepening(seeds);
    }

    @Override
    public boolean isOptimal() {
        return false;
    }

    @Override
    public double[] parameters(double steps, Graph graph, boolean trap) {
        return Double.isInfinite(steps)
                ? new double[] {1, graph.size()}
                : DoubleStream.of(steps - 1, steps, trap ? steps + 2 : steps)
                        .filter(limit -> limit >= 0)
                        .distinct()
                        .toArray();
    }

    @Override
    public OptionalDouble regionWeight() {
        return OptionalDouble.of(1);
    }

    @Override
    public SearchRules rules() {
        return new Rules();
    }

    /** How it is judged. */
    public record Rules() implements SearchRules {
        private static final int ROOMY_LIMIT = 6;

        @Override
        public Theorem theorem() {
            return new DepthLimitCheck();
        }

        @Override
        public List<MistakePattern> mistakes() {
            return List.of(new LimitMistakes());
        }

        @Override
        public boolean countsSteps() {
            return true;
        }

        @Override
        public double[] probeParameters(double steps) {
            return Double.isInfinite(steps) ? new double[] {ROOMY_LIMIT} : new double[] {steps + 1, steps, steps - 1};
        }

        @Override
        public String setting(double limit) {
            return "With limit " + Words.number(limit) + ": ";
        }
    }
}
