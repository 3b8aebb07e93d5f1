package staff;

import java.util.random.RandomGenerator;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import tiles.Puzzle;

/** One heuristic has a definition, and the other must do better. */
public final class TilesAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        Instance<String, Puzzle> boards = Instance.of("boards", new Puzzle("867254301"));
        return Outline.of(
                new Reference(),
                HeuristicPart.of("hamming", boards).equalToReference(),
                HeuristicPart.of("manhattan", boards).dominating("hamming").withBudget(0).onLeaderboard());
    }
}
