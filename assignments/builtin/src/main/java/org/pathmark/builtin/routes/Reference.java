package org.pathmark.builtin.routes;

/** The reference solution. */
public final class Reference extends RoutesTextbook {}
