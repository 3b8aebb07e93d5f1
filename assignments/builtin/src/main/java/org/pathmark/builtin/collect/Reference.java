package org.pathmark.builtin.collect;

/** The reference solution. */
public final class Reference extends CollectTextbook {}
