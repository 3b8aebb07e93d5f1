package org.pathmark.family.local.judge;

import java.util.Arrays;
import java.util.List;
import org.pathmark.api.RandomRestart;
import org.pathmark.family.local.run.CollidingLandscape;
import org.pathmark.family.local.run.CubeLandscape;
import org.pathmark.family.local.run.GraphLandscape;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.PermutationLandscape;
import org.pathmark.family.local.run.ScriptedLandscape;
import org.pathmark.family.local.run.SubsetLandscape;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;

/** Makes checks on inputs of our own choosing, for the method of another check. No report counts their points. */
final class SmallChecks {
    private static final int CALLS = 2000;
    private static final int CALLS_PER_STATE = 8;
    private static final int RESTART_RUNS = 8;
    private static final int FEW_STATES = 12;

    private SmallChecks() {}

    static WalkCheck climb(WalkCheck like, LandscapeData landscape, int parameter) {
        // Even with no restarts, a climb may wrongly begin at a random state.
        boolean random =
                like.trial().contract() == RandomRestart.class && (parameter > 0 || size(landscape) <= FEW_STATES);
        int budget = CALLS + CALLS_PER_STATE * (size(landscape) + parameter);
        return of(
                like,
                new WalkTrial(
                        like.trial().call(), landscape, new double[0], parameter, random ? RESTART_RUNS : 1, budget, 0),
                ClimbAspect.CLIMB);
    }

    /** Anneals at one temperature, with a step for each rise of a script. */
    static WalkCheck annealing(WalkCheck like, LandscapeData script, double temperature) {
        return annealing(like, script, temperature, WalkTrial.EXTRA_PROPOSALS);
    }

    static WalkCheck annealing(WalkCheck like, LandscapeData script, double temperature, int extraProposals) {
        double[] temperatures = new double[size(script)];
        Arrays.fill(temperatures, temperature);
        int budget = temperatures.length - 1 + extraProposals;
        return of(
                like,
                new WalkTrial(like.trial().call(), script, temperatures, 0, 1, budget, 0),
                AnnealingAspect.BEST_STATE);
    }

    /** Puts another landscape into a check. */
    static WalkCheck on(WalkCheck like, LandscapeData landscape) {
        return like.rules() instanceof ClimbRules
                ? climb(like, landscape, like.trial().parameter())
                : annealing(like, landscape, like.trial().temperatures()[0]);
    }

    /** Returns how many states a landscape has, or for a script how many a walk can visit. */
    static int size(LandscapeData landscape) {
        return switch (landscape) {
            case GraphLandscape graph -> graph.energies().length;
            case ScriptedLandscape script -> script.rises().length + 1;
            case CollidingLandscape colliding -> size(colliding.plain());
            case PermutationLandscape _, CubeLandscape _, SubsetLandscape _ -> Integer.MAX_VALUE;
        };
    }

    static WalkCheck of(WalkCheck like, WalkTrial trial, Aspect aspect) {
        return new WalkCheck(
                trial,
                like.rules(),
                List.of(new Case(trial.method() + "/counterexample", aspect, 100, false)),
                0,
                StateCoordinates.NONE);
    }
}
