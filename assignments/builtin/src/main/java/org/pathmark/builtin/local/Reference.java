package org.pathmark.builtin.local;

/** The reference solution. */
public final class Reference extends LocalTextbook {}
