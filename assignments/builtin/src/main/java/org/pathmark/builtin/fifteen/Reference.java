package org.pathmark.builtin.fifteen;

/** The reference solution. */
public final class Reference extends FifteenTextbook {}
