package org.pathmark.authoring;

import java.util.random.RandomGenerator;

/** The class that defines an assignment. It needs a public constructor without parameters. */
public interface Assignment {
    /** Describes the assignment. Hidden instances, and no others, are drawn from {@code secret}. */
    Outline outline(RandomGenerator secret);
}
