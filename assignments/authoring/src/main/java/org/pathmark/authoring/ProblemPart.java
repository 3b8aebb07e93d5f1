package org.pathmark.authoring;

/** A problem that students write, over states of their own design. It is compared with the reference's. */
public sealed interface ProblemPart extends Part permits FormulationPart, ErrandPart {}
