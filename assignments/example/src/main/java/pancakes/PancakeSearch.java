package pancakes;

import org.pathmark.api.AStar;
import org.pathmark.api.Annealing;
import org.pathmark.api.Informed;

/** What students write. */
public interface PancakeSearch extends Informed<Pile, Pancakes>, AStar, Annealing {}
