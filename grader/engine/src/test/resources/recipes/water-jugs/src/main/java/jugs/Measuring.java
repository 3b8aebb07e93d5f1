package jugs;

import org.pathmark.api.Problem;

public interface Measuring {
    /** Returns the task as a search problem, over states of your own design. */
    Problem<?> measure(Jugs jugs, int wanted);
}
