package org.pathmark.authoring;

import java.util.random.RandomGenerator;

/** The class that defines an assignment. It needs a public constructor without parameters. */
public interface Assignment {
    /** Describes the assignment. Hidden instances, and no others, are drawn from {@code secret}. */
    Outline outline(RandomGenerator secret);

    /**
     * Draws a state for reports, as SVG shapes on a canvas of 100 by 100. Mazes and road maps are drawn without this.
     *
     * @param state what its {@code toString} gave, or the problem's {@code display} if that is {@code Displayed}
     * @return nothing, to have the state shown as that text
     */
    default String draw(String state) {
        return "";
    }
}
