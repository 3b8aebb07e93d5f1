package river;

import org.pathmark.api.Problem;

public interface Crossing {
    /** Returns the crossing as a search problem, over states of your own design. */
    Problem<?> problem(int missionaries, int cannibals, int boat);
}
