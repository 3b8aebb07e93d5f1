package org.pathmark.wire;

import org.pathmark.api.AStar;
import org.pathmark.api.Annealing;

/** A method of the student API that works on any type of state. */
public enum Algorithm {
    A_STAR(AStar.class, "aStar"),
    ANNEALING(Annealing.class, "annealing");

    private final Class<?> contract;
    private final String method;

    Algorithm(Class<?> contract, String method) {
        this.contract = contract;
        this.method = method;
    }

    /** Returns the algorithm that an interface of the student API asks for. */
    public static Algorithm of(Class<?> contract) {
        for (Algorithm algorithm : values()) {
            if (algorithm.contract == contract) {
                return algorithm;
            }
        }
        throw new IllegalArgumentException(contract.getName() + " is not an algorithm that Pathmark can judge");
    }

    /** Returns the method's name, which starts the id of each of its cases. */
    public String method() {
        return method;
    }
}
