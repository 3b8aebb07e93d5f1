package staff;

import java.util.Random;
import java.util.random.RandomGenerator;
import org.pathmark.authoring.AnnealerPart;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.Outline;

public final class Tours implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        return Outline.of(
                new Reference(),
                AnnealerPart.of("neighbour", "energy", "temperature", 5000,
                        AnnealerPart.randomTour("twenty", 20, new Random(1)),
                        AnnealerPart.randomTour("unseen", 20, secret).hide()));
    }
}
