package org.pathmark.family.heuristic;

import java.util.List;
import java.util.stream.Stream;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import org.pathmark.build.KeyBuilder;
import org.pathmark.builtin.informed.Reference;
import org.pathmark.builtin.informed.wrong.Doubled;
import org.pathmark.family.FamilyContract;
import org.pathmark.family.InProcessGrading;
import org.pathmark.key.Key;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;

class HeuristicFamilyTest extends FamilyContract {
    HeuristicFamilyTest() {
        super(new HeuristicFamily(), withDefinition(InProcessGrading.INFORMED), new Reference(), new Doubled());
    }

    private static Key withDefinition(Key key) {
        Instance<Board, SlidingPuzzle> small = Instance.of("small", SlidingPuzzle.parse("1 2 / 0 3 to 1 2 / 3 0"));
        Outline outline = Outline.of(
                new Reference(),
                HeuristicPart.of("heuristic", small).equalToReference().withBudget(0));
        Key defined = KeyBuilder.build(_ -> outline, List.of(), 0);
        return new Key(
                Stream.concat(key.checks().stream(), defined.checks().stream()).toList());
    }
}
