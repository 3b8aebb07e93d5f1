package org.pathmark.roads;

/** A road in one direction, with the time that it takes. A two-way road is two of these. */
public record Road(Junction from, Junction to, double cost) {}
