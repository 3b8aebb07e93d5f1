package org.pathmark.family.annealer.run;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.TrialContext;

/** Draws proposals along short walks, and then anneals with the student's move, the cost as energy, and the plain schedule. */
public record NeighborTrial(OwnMethod subject, Annealer annealer) implements AnnealerTrial {
    public static final int DRAWS = 2000;
    private static final int WALK = 10;
    private static final int KEPT = 60;

    /** Holds the first proposals, and the first that is no state or changed its input. */
    public record Result(List<Proposal> proposals, Runs runs) implements Evidence {}

    @Override
    public long evidenceBytes() {
        return annealer.evidenceBytes()
                + (KEPT + 2) * (64 + 12L * annealer.objective().size());
    }

    @Override
    public Evidence run(Object solution, int round, TrialContext context) throws ReflectiveOperationException {
        Objective objective = annealer.objective();
        StudentMethod neighbor = new StudentMethod(subject, solution, objective, context);
        List<Proposal> kept = new ArrayList<>();
        boolean illegal = false;
        boolean changed = false;
        for (Proposal proposal : draw(neighbor, objective, annealer.random(round))) {
            boolean isState = objective.isState(proposal.returned());
            if (kept.size() < KEPT || (!illegal && !isState) || (!changed && proposal.changedItsInput())) {
                kept.add(proposal);
                illegal |= !isState;
                changed |= proposal.changedItsInput();
            }
        }
        return new Result(kept, annealer.anneal(neighbor, null, annealer.plainSchedule(), round));
    }

    static List<Proposal> draw(StudentMethod neighbor, Objective objective, RandomGenerator random)
            throws ReflectiveOperationException {
        List<Proposal> proposals = new ArrayList<>();
        while (proposals.size() < DRAWS) {
            int[] state = objective.start(random);
            for (int step = 0; step < WALK; step++) {
                Proposal proposal = neighbor.propose(state, random);
                proposals.add(proposal);
                state = objective.isState(proposal.returned()) ? proposal.returned() : state;
            }
        }
        return proposals;
    }
}
