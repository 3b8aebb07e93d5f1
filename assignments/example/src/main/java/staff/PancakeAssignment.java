package staff;

import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.api.AStar;
import org.pathmark.api.Annealing;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.Ground;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.LocalPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.authoring.Site;
import org.pathmark.authoring.Tier;
import pancakes.Pancakes;
import pancakes.Pile;

/** The instances. Pathmark derives the rest. */
public final class PancakeAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        Reference gaps = new Reference();
        Pancakes eight = Pancakes.parse("2 4 6 8 1 3 5 7");
        Instance<Pile, Pancakes> piles = Instance.of("pile", eight).guidedBy(gaps);
        Ground ground = Ground.of(eight, pile -> gaps.heuristic(pile, eight));
        return Outline.of(
                gaps,
                new HeuristicPart<>(Pile.class, Pancakes.class, List.of(piles), List.of(new Tier<>("gaps", 1, gaps))),
                SearchPart.of(
                        AStar.class,
                        piles.drawn(10),
                        piles.named("hidden").drawn(5).hide()),
                LocalPart.of(Annealing.class, Site.cooling("piles", ground, 1000, 1, 0.1)));
    }

    @Override
    public String draw(String state) {
        String shapes = "";
        int y = 0;
        for (int size : Pile.parse(state).sizes()) {
            y += 11;
            shapes += "<rect x='" + (50 - 6 * size) + "' y='" + y + "' width='" + 12 * size + "' height='8' rx='4'/>";
        }
        return shapes;
    }
}
