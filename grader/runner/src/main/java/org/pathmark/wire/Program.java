package org.pathmark.wire;

import java.util.List;

/** A submission ready to run: its classes and resources, and the name of the class that solves the assignment. */
public record Program(String solution, List<Entry> files) {}
