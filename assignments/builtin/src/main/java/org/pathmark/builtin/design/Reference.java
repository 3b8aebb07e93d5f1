package org.pathmark.builtin.design;

/** The reference solution. */
public final class Reference extends DesignTextbook {}
