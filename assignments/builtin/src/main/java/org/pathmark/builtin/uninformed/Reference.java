package org.pathmark.builtin.uninformed;

/** The reference solution. */
public final class Reference extends UninformedTextbook {}
