package staff;

import java.util.random.RandomGenerator;
import jugs.Jugs;
import jugs.Measuring;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.authoring.Outline;

public final class MeasuringAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        return Outline.of(
                new Reference(),
                FormulationPart.of(Measuring.class, "measure")
                        .on("classic", new Jugs(4, 3), 2)
                        .on("larger-second", new Jugs(3, 5), 4)
                        .on("impossible", new Jugs(6, 4), 3)
                        .onHidden("large", new Jugs(13, secret.nextInt(7, 12)), 5));
    }
}
