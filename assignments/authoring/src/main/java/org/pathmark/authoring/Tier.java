package org.pathmark.authoring;

import org.pathmark.api.Informed;

/** A heuristic at least as strong as this one earns this share, from 0 to 1, of the marks for strength. */
public record Tier<S, P>(String name, double share, Informed<S, P> heuristic) {}
