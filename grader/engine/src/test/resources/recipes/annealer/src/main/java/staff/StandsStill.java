package staff;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Mistake;

@Mistake(method = "neighbour", cause = "never-moves")
public final class StandsStill extends Reference {
    @Override
    public int[] neighbour(int[] tour, RandomGenerator random) {
        return tour.clone();
    }
}
