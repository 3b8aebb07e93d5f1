package staff;

import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.api.AStar;
import org.pathmark.authoring.*;
import sokoban.*;

public final class SokobanAssignment implements Assignment {
    public Outline outline(RandomGenerator secret) {
        Reference reference = new Reference();
        Level level = Level.parse("#########/#       #/# .$ $. #/#   @   #/# .$ $. #/#       #/#########");
        Instance<Position, Level> four = Instance.of("four-boxes", level).guidedBy(reference);
        return Outline.of(
                reference,
                new HeuristicPart<>(Position.class, Level.class, List.of(four), List.of(
                        new Tier<>("nearest targets", 0.5, Reference::nearestTargets),
                        new Tier<>("corners", 1, reference))),
                SearchPart.of(AStar.class, four, four.named("moved").scrambled(2, 6).hide()));
    }
}
