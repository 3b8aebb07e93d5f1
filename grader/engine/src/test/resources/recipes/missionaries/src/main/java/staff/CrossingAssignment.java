package staff;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.authoring.Outline;
import river.Crossing;

public final class CrossingAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        int people = secret.nextInt(6, 10);
        return Outline.of(
                new Reference(),
                FormulationPart.of(Crossing.class, "problem")
                        .on("classic", 3, 3, 2)
                        .on("three-seats", 5, 5, 3)
                        .on("few-cannibals", 4, 2, 2)
                        .on("impossible", 4, 4, 2)
                        .onHidden("large", people, people - 1, 4));
    }
}
