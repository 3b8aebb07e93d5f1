package org.pathmark.family.problem.judge;

import org.pathmark.judge.Aspect;

/** What is tested of a problem whose states share no labels with the model's. */
public enum FormulationAspect implements Aspect {
    MOVES(2),
    SHORTEST(1),
    COSTS(1);

    private final int weight;

    FormulationAspect(int weight) {
        this.weight = weight;
    }

    public int weight() {
        return weight;
    }
}
