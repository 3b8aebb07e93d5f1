package org.pathmark.builtin.informed;

/** The reference solution. */
public final class Reference extends InformedTextbook {}
