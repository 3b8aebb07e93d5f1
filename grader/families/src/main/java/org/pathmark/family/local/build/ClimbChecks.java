package org.pathmark.family.local.build;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.authoring.LocalPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Marking;
import org.pathmark.family.local.judge.ClimbAspect;
import org.pathmark.family.local.judge.WalkCheck;
import org.pathmark.family.local.run.SubsetLandscape;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;

/** Derives the cases of hill climbing: its traps, and the author's sites. */
final class ClimbChecks {
    private static final int BUDGET = 2000;

    /** Leaves eight requests for each move of the longest slope. */
    private static final int EDGE_BUDGET = 10_000;

    private static final int REQUESTS_PER_ITEM = 4;

    private static final double EDGE_WEIGHT = 0.2;

    private ClimbChecks() {}

    static List<Check> build(LocalPart part, ClimbAlgorithm algorithm, BuildContext context) {
        List<ClimbCase> drafts = new ArrayList<>(algorithm.traps());
        if (context.marking().includes(Marking.SECOND)) {
            drafts.addAll(algorithm.edges());
        }
        part.sites()
                .forEach(site -> drafts.add(new ClimbCase(
                        "climb/" + site.name(),
                        AuthoringException.inInstance(site.name(), () -> LandscapeConverter.of(site, context.spaces())),
                        algorithm.parameter(),
                        ClimbCase.RUNS,
                        site.hidden())));
        PointAllocator allocator = new PointAllocator(
                Key.POINTS_PER_METHOD,
                drafts.stream().mapToDouble(ClimbChecks::weight).sum());
        List<Check> checks = new ArrayList<>();
        for (ClimbCase draft : drafts) {
            Case subject = new Case(
                    algorithm.call().method() + "/" + draft.name(),
                    ClimbAspect.CLIMB,
                    allocator.take(weight(draft)),
                    draft.hidden());
            WalkTrial trial = new WalkTrial(
                    algorithm.call(),
                    draft.landscapeData(),
                    new double[0],
                    draft.parameter(),
                    draft.runs(),
                    budget(draft),
                    context.seeds().seed(subject.id(), draft.hidden()));
            checks.add(new WalkCheck(
                    trial, algorithm.rules(), List.of(subject), 0, LandscapeCoordinates.of(trial.landscapeData())));
        }
        return checks;
    }

    /** A climb among subsets moves about half of the items, and does so again after each restart. */
    private static int budget(ClimbCase draft) {
        if (draft.landscapeData() instanceof SubsetLandscape subsets) {
            return BUDGET + REQUESTS_PER_ITEM * subsets.terms().length * (draft.parameter() + 1);
        }
        return draft.isEdge() ? EDGE_BUDGET : BUDGET;
    }

    private static double weight(ClimbCase draft) {
        return draft.isEdge() ? EDGE_WEIGHT : 1;
    }
}
